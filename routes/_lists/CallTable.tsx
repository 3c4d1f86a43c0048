import type { ComponentChildren, VNode } from "preact";
import { useContext } from "react";
import { DataTable } from "../../components/DataTable.tsx";
import { PageLinks } from "../../components/PageLinks.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import { CLINVAR_OTHER, clinvarLabel } from "../../contract/classes.ts";
import { Absent, ClassBadge, HgvsCell, TwoLines } from "../../islands/variant-grid/cells.tsx";
import { TierBadge } from "../../islands/variant-grid/TierBadge.tsx";
import type { Paged } from "../../server/db/one_page.ts";
import type { LabCall } from "../../server/lab_calls/find_calls.ts";
import { PageContext } from "../../server/web/page.tsx";

/** Calls from any sample, each leading to its place in the workbench. */
export function CallTable(
  { label, calls, empty }: { label: string; calls: Paged<LabCall>; empty: ComponentChildren },
): VNode {
  const { url } = useContext(PageContext);
  const address = ({ projectId, sampleId, variantId }: LabCall): string =>
    `/projects/internal?project=${projectId}&sample=${sampleId}&variant=${sampleId}-${variantId}`;
  return (
    <>
      <DataTable
        label={label}
        rows={calls.rows}
        rowKey={({ sampleId, variantId }) => `${sampleId}-${variantId}`}
        columns={[
          {
            key: "gene",
            header: "Gene",
            cell: (row) => (
              <TwoLines
                first={<strong>{row.gene ?? <Absent />}</strong>}
                second={<span class="mono">{row.transcript}</span>}
              />
            ),
          },
          { key: "hgvs", header: "HGVSc / HGVSp", cell: (row) => <HgvsCell row={row} /> },
          {
            key: "site",
            header: "Chr:Position",
            cell: (row) => (
              <span class="mono">
                <TwoLines
                  first={`${row.contig}:${row.position}`}
                  second={<span class="truncate hgvs">{row.ref}&gt;{row.alt}</span>}
                />
              </span>
            ),
          },
          { key: "a", header: "Class A", cell: (row) => <ClassBadge value={row.classA} /> },
          { key: "b", header: "Class B", cell: (row) => <ClassBadge value={row.classB} /> },
          ...calls.rows.some(({ tier }) => tier)
            ? [{ key: "tier", header: "Tier", cell: (row: LabCall) => <TierBadge tier={row.tier} /> }]
            : [],
          {
            key: "clinvar",
            header: "ClinVar",
            cell: ({ clinvarValue: value }) =>
              value === null
                ? <Absent />
                : value === CLINVAR_OTHER
                ? clinvarLabel(value)
                : <ClassBadge value={value} />,
          },
          {
            key: "genotype",
            header: "GT",
            cell: (row) => <span class="mono">{row.genotype ?? <Absent />}</span>,
          },
          {
            key: "sample",
            header: "SampleID",
            cell: (row) => (
              <TwoLines first={<a href={address(row)}>{row.sampleName}</a>} second={row.projectName} />
            ),
          },
          { key: "status", header: "Status", cell: (row) => <SampleStatus status={row.status} /> },
          {
            key: "patient",
            header: "Patient",
            grow: true,
            cell: ({ patientId, patientName }) =>
              patientId
                ? <a href={`/pro/patients?patient=${patientId}`}>{patientName ?? `Patient ${patientId}`}</a>
                : <Absent />,
          },
        ]}
        empty={empty}
      />
      <PageLinks {...calls} search={url.search} />
    </>
  );
}
