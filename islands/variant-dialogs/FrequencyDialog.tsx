import { Users } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat } from "../../components/viewer.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { useReview } from "../workbench/review.ts";
import { VariantDialog, type VariantDialogProps } from "./VariantDialog.tsx";

export function FrequencyDialog(
  { row, among, onClose }: VariantDialogProps & { among: "project" | "somatic" | "germline" },
): VNode {
  const { project } = useReview();
  const format = useFormat();
  const { integer } = format;
  const { variantId } = row;
  const { data, error } = useQuery(
    "GET /varsfreq",
    among === "project"
      ? { variantId, which: "proj", whichid: project.projectId }
      : { variantId, which: "subj", whichid: ANALYSIS_TYPE[among] },
  );
  const list = useList(data?.freqRows, {
    columns: [
      {
        key: "sample",
        header: "SampleID",
        sort: (one) => one.sampleName,
        cell: ({ projectId, sampleId, sampleName, signedOut }) => (
          <span class="row">
            <a
              href={`?project=${projectId}&sample=${sampleId}&variant=${sampleId}-${variantId}`}
              target="_blank"
            >
              {sampleName}
            </a>
            {signedOut && <Badge tone="success">Signed out with it</Badge>}
          </span>
        ),
      },
      { key: "project", header: "Project", grow: true, sort: (one) => one.name, cell: (one) => one.name },
      {
        key: "workflow",
        header: "Workflow",
        sort: (one) => one.workflowName,
        cell: (one) => one.workflowName,
      },
      {
        key: "genotype",
        header: "GT",
        sort: (one) => one.genotype,
        cell: (one) => <span class="mono">{one.genotype}</span>,
      },
      {
        key: "vaf",
        header: "VAF",
        numeric: true,
        sort: (one) => one.vaf,
        cell: (one) => printVaf(one.vaf, format),
      },
      {
        key: "depth",
        header: "Total DP",
        numeric: true,
        sort: (one) => one.depth,
        cell: (one) => integer(one.depth),
      },
    ],
  });
  return (
    <VariantDialog
      title={among === "project" ? "Carriers in this project" : `Carriers among the lab's ${among} samples`}
      size="large"
      row={row}
      onClose={onClose}
    >
      <DataTable
        label="Carriers"
        {...list.table}
        error={error}
        rowKey={({ sampleId }) => sampleId}
        empty={
          <EmptyState icon={Users} title="No carrier yet">A sample counts once it has passed QC.</EmptyState>
        }
      />
      <Pagination {...list.pagination} />
    </VariantDialog>
  );
}
