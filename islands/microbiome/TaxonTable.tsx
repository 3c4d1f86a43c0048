import { Download, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { MicrobiomeResult } from "../../contract/api/microbiome.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { sumByLineage, taxonName } from "../../contract/composition.ts";
import { type Rank, rankLabel, type Taxon } from "../../contract/microbiome.ts";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";

export function TaxonTable(
  { sample: { projectId, sampleId }, result, rank }: { sample: Sample; result: MicrobiomeResult; rank: Rank },
): VNode {
  const { integer, percent } = useFormat();
  const { download, busy } = useAction();
  const taxa = sumByLineage(result.taxa, rank);
  const above = ({ lineage }: Taxon): string => lineage.slice(0, -1).filter(Boolean).join(" › ");
  const columns: Column<Taxon>[] = [
    {
      key: "name",
      header: rankLabel(rank),
      sort: ({ lineage }) => taxonName(lineage),
      cell: ({ lineage }) => lineage.at(-1) ? <strong>{lineage.at(-1)}</strong> : taxonName(lineage),
    },
    {
      key: "lineage",
      header: "Lineage",
      grow: true,
      sort: above,
      cell: (row) => <CutText soft text={above(row)} />,
    },
    {
      key: "reads",
      header: "Reads",
      numeric: true,
      sort: (row) => row.reads,
      cell: (row) => integer(row.reads),
    },
    {
      key: "share",
      header: "Share",
      numeric: true,
      cell: (row) => percent(row.reads / result.summary.readsAfterAnalysis, 2),
    },
  ];
  const list = useList(taxa, { columns, searchIn: ({ lineage }) => lineage.join(" ") });
  return (
    <Panel
      title="Taxa"
      count={taxa.length}
      tools={
        <>
          <SearchInput label="Search taxa" {...list.search} />
          <Button
            icon={Download}
            busy={busy}
            onClick={() => download("GET /microbiome_table", { projectId, sampleId, rank })}
          >
            CSV
          </Button>
        </>
      }
    >
      <DataTable
        label="Taxa"
        {...list.table}
        rowKey={({ lineage }) => lineage.join(";")}
        empty={
          <EmptyState icon={SearchX} title="No taxa found">
            No name down to the {rank} contains that text.
          </EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </Panel>
  );
}
