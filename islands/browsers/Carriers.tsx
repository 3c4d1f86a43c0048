import { UserX } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { LabCarrier, LabVariant } from "../../contract/api/browsers.ts";
import type { Format } from "../../contract/format.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import { analysisTypeName } from "../../contract/workflows.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { Absent } from "../variant-grid/cells.tsx";
import { variantName } from "../variant-grid/variant_words.ts";
import { PatientLink } from "./links.tsx";

const PAGE_SIZE = 25;

/** The samples with a variant, each leading to the call and to its patient. */
export function Carriers({ variant }: { variant: LabVariant }): VNode {
  const url = useUrl();
  const { variantId, analysisType } = variant;
  const { data, error, stale } = useQuery("POST /var_carriers", {
    variantId,
    analysisType,
    page: url.number("carriers_at"),
    pageSize: PAGE_SIZE,
  });
  return (
    <Panel title="Carriers" note={`${variantName(variant)}, in ${analysisTypeName(analysisType)} analyses`}>
      <DataTable
        label="Carriers"
        columns={columns(useFormat(), variantId)}
        rows={data?.carriers}
        error={error}
        stale={stale}
        rowKey={({ sampleId }) =>
          sampleId}
        onOpen={(row) =>
          location.assign(sampleAddress(row, row.calledVariantId))}
        empty={<EmptyState icon={UserX} title="No carriers found">Search again.</EmptyState>}
      />
      {data && !error && (
        <Pagination
          total={data.total}
          page={data.page}
          pageSize={PAGE_SIZE}
          pageSizes={[PAGE_SIZE]}
          onPage={(page) => url.set({ carriers_at: page })}
          onPageSize={() => {}}
        />
      )}
    </Panel>
  );
}

function columns(format: Format, variantId: number): Column<LabCarrier>[] {
  return [
    {
      key: "sample",
      header: "SampleID",
      cell: (row) => (
        <a href={sampleAddress(row, row.calledVariantId)}>
          <strong>{row.sampleName}</strong>
        </a>
      ),
    },
    { key: "patient", header: "Patient", cell: (row) => <PatientLink {...row} /> },
    { key: "status", header: "Status", cell: (row) => <SampleStatus status={row.status} /> },
    { key: "genotype", header: "GT", cell: (row) => <span class="mono">{row.genotype ?? <Absent />}</span> },
    { key: "vaf", header: "VAF", numeric: true, cell: (row) => printVaf(row.vaf, format) },
    { key: "depth", header: "Total DP", numeric: true, cell: (row) => format.integer(row.depth) },
    {
      key: "notes",
      header: "Notes",
      cell: ({ reported, filterCodes, calledVariantId }) => (
        <span class="row tight">
          {reported && <Badge tone="success">In the report</Badge>}
          {filterCodes?.map((code) => <Badge key={code} tone="warning" tip="A failed filter">{code}</Badge>)}
          {calledVariantId !== variantId && (
            <Badge tip="It is one base of a longer substitution">In an MNV</Badge>
          )}
        </span>
      ),
    },
    { key: "project", header: "Project", cell: (row) => row.projectName },
    { key: "workflow", header: "Workflow", grow: true, cell: (row) => row.workflowName },
    { key: "created", header: "Uploaded", cell: (row) => format.date(row.created) },
  ];
}
