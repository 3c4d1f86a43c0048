import type { ComponentChildren, VNode } from "preact";
import { DataTable } from "../../components/DataTable.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { PatientLink } from "../../islands/browsers/links.tsx";
import { ClinvarBadge, siteColumns } from "../../islands/browsers/variant_columns.tsx";
import { sampleAddress } from "../../islands/samples/sample_address.ts";
import { Absent, TwoLines } from "../../islands/variant-grid/cells.tsx";
import type { Paged } from "../../server/db/one_page.ts";
import type { LabCall } from "../../server/lab_calls/new_pathogenic.ts";
import { PageLinks } from "./PageLinks.tsx";

/** Calls from any sample, each leading to its place in the workbench. */
export function CallTable(
  { label, calls, empty }: { label: string; calls: Paged<LabCall>; empty: ComponentChildren },
): VNode {
  return (
    <>
      <DataTable
        label={label}
        rows={calls.rows}
        rowKey={({ sampleId, variantId }) => `${sampleId}-${variantId}`}
        columns={[
          ...siteColumns<LabCall>(),
          { key: "clinvar", header: "ClinVar", cell: (row) => <ClinvarBadge value={row.clinvarValue} /> },
          {
            key: "genotype",
            header: "GT",
            cell: (row) => <span class="mono">{row.genotype ?? <Absent />}</span>,
          },
          {
            key: "sample",
            header: "SampleID",
            cell: (row) => (
              <TwoLines
                first={<a href={sampleAddress(row, row.variantId)}>{row.sampleName}</a>}
                second={row.projectName}
              />
            ),
          },
          { key: "status", header: "Status", cell: (row) => <SampleStatus status={row.status} /> },
          {
            key: "patient",
            header: "Patient",
            cell: (row) => <PatientLink {...row} />,
          },
        ]}
        empty={empty}
      />
      <PageLinks {...calls} />
    </>
  );
}
