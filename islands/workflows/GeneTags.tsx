import { Dna } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { WorkflowContent } from "../../contract/api/workflows.ts";
import { useList } from "../shared/use_list.ts";

const PER_PAGE = 100;

export function GeneTags({ content }: { content: WorkflowContent }): VNode {
  const { integer, percent } = useFormat();
  const genes = content.workflowGenes;
  const shares = new Map(content.partlyTargeted.map(({ gene, share }) => [gene, share]));
  const list = useList(genes, {
    columns: [],
    searchIn: (gene) => gene,
    pageSize: PER_PAGE,
    pageSizes: [PER_PAGE],
  });
  const shown = list.table.rows!;
  return (
    <Panel
      title="Genes"
      count={integer(genes.length)}
      tools={<SearchInput label="Search by symbol" {...list.search} />}
    >
      {shown.length > 0
        ? (
          <div class="panel-body stack">
            <ul class="plain-list row wrap tight" aria-label="Genes">
              {shown.map((gene) => (
                <li key={gene}>
                  {shares.has(gene)
                    ? <Badge tone="warning">{gene} {percent(shares.get(gene), 0)}</Badge>
                    : <Badge>{gene}</Badge>}
                </li>
              ))}
            </ul>
            <p class="faint small">
              A gene is listed if the targets overlap any of its exons. A percentage says how much of its
              coding sequence is called, where that is not all.
            </p>
          </div>
        )
        : (
          <EmptyState icon={Dna} title="No genes found">
            {genes.length > 0
              ? "The targets overlap no exon of a gene with that symbol."
              : "The targets overlap no exon. Check that the file is for this reference's assembly."}
          </EmptyState>
        )}
      {list.pagination.total > PER_PAGE && <Pagination {...list.pagination} />}
    </Panel>
  );
}
