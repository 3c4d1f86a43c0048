import { ListPlus, Stethoscope } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import type { FilterHpoTerm } from "../../contract/filter.ts";
import { notify } from "../shared/notify.tsx";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";

const SHOWN_GENES = 10;

/** The sample's HPO terms, or those found by a search, with their genes. Choosing one adds them to the filter. */
export function HpoTerms({ filter: { rules, edit } }: { filter: FilterState }): VNode {
  const { project: { workflowId }, samples } = useReview();
  const [search, setSearch] = useState("");
  const details = useQuery("GET /examination", { sampleId: samples[0].sampleId });
  const hpoIds = details.data?.sample.hpo.map(({ hpoId }) => hpoId) ?? [];
  const wanted = search.length > 2 ? { search } : hpoIds.length > 0 ? { hpoIds } : {};
  const { data, error, stale } = useQuery("GET /hpo", details.data ? { workflowId, ...wanted } : null, {
    delay: 120,
  });
  const inFilter = ({ hpoId }: FilterHpoTerm): boolean => rules.hpoTerms.some((term) => term.hpoId === hpoId);

  function add(term: FilterHpoTerm): void {
    if (term.hpoGenes.length === 0) return notify("HPO links no gene to this term.", "info");
    if (!inFilter(term)) edit({ hpoTerms: [...rules.hpoTerms, term] });
    notify("Genes were added to Filter", "success");
  }

  const columns: Column<FilterHpoTerm>[] = [
    { key: "id", header: "HPO", cell: ({ hpoId }) => <span class="mono">{hpoId}</span> },
    { key: "name", header: "Term", cell: ({ hpoTermName }) => <strong>{hpoTermName}</strong> },
    {
      key: "genes",
      header: "Genes",
      grow: true,
      cell: ({ hpoGenes }) => (
        <span class="prose">
          {hpoGenes.slice(0, SHOWN_GENES).join(", ")}
          {hpoGenes.length > SHOWN_GENES && (
            <span class="faint">{` + ${hpoGenes.length - SHOWN_GENES} others`}</span>
          )}
        </span>
      ),
    },
    {
      key: "add",
      header: "Add",
      actions: true,
      cell: (term) => (
        <div class="row">
          {inFilter(term)
            ? <Badge tone="accent">In the filter</Badge>
            : <Button small icon={ListPlus} onClick={() => add(term)}>Add to filter</Button>}
        </div>
      ),
    },
  ];
  const list = useList(data?.hpo, { columns, pageSize: 5, pageSizes: [5, 10] });

  return (
    <div class="stack">
      <div class="row">
        <SearchInput label="Search HPO terms" value={search} onChange={setSearch} />
        <span class="faint">
          {search.length > 2
            ? ""
            : search
            ? "Type at least 3 characters."
            : hpoIds.length > 0
            ? `The terms recorded for ${samples[0].sampleName}.`
            : `${samples[0].sampleName} has no HPO terms in its details, so these are the broadest.`}
        </span>
      </div>
      <DataTable
        label="HPO terms"
        {...list.table}
        rowKey={({ hpoId }) => hpoId}
        error={details.error ?? error}
        stale={stale}
        onOpen={add}
        empty={data?.installed
          ? (
            <EmptyState icon={Stethoscope} title="No term matches">
              Try another word, or an id such as HP:0001250.
            </EmptyState>
          )
          : (
            <EmptyState icon={Stethoscope} title="HPO is not installed">
              This workflow's reference was built without HPO terms and their genes.
            </EmptyState>
          )}
      />
      <Pagination {...list.pagination} />
    </div>
  );
}
