import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { SampleStatus } from "../../components/StatusBadge.tsx";
import type { FoundExam, GeneFinding } from "../../contract/api/browsers.ts";
import { counted, type Format } from "../../contract/format.ts";
import { sampleAddress } from "../samples/sample_address.ts";
import { Absent } from "../variant-grid/cells.tsx";
import { PatientLink } from "./links.tsx";

const SHOWN_GENES = 2;

export function examColumns(
  { date }: Format,
  { isViewer, byGene }: { isViewer: boolean; byGene: boolean },
): Column<FoundExam>[] {
  const columns: (Column<FoundExam> | false)[] = [
    {
      key: "sample",
      header: "SampleID",
      sort: true,
      cell: (row) => (
        <a href={sampleAddress(row)}>
          <strong>{row.sampleName}</strong>
        </a>
      ),
    },
    isViewer && { key: "patient", header: "Patient", sort: true, cell: (row) => <PatientLink {...row} /> },
    { key: "status", header: "Status", sort: true, cell: (row) => <SampleStatus status={row.status} /> },
    byGene && {
      key: "genes",
      header: "Genes",
      tip: "Tested: the workflow targets an exon of the gene, which does not say that it was covered",
      cell: (row) => <Genes findings={row.geneFindings} />,
    },
    { key: "project", header: "Project", sort: true, cell: (row) => <Cut text={row.projectName} /> },
    { key: "workflow", header: "Workflow", sort: true, cell: (row) => <Cut text={row.workflowName} /> },
    isViewer && {
      key: "diagnoses",
      header: "Diagnoses",
      grow: true,
      cell: ({ diagnoses }) =>
        diagnoses.length > 0
          ? <span class="soft truncate" data-tip={diagnoses.join("\n")}>{diagnoses.join("; ")}</span>
          : <Absent />,
    },
    { key: "created", header: "Uploaded", sort: true, cell: (row) => date(row.created) },
  ];
  return columns.filter((column) => column !== false);
}

function Cut({ text }: { text: string }): VNode {
  return <span class="truncate browser-name" data-tip={text.length > 20 ? text : undefined}>{text}</span>;
}

/** Genes with a finding come first, then those that were tested. */
function Genes({ findings }: { findings: GeneFinding[] }): VNode {
  const weight = (one: GeneFinding): number =>
    Number(one.tested) + (one.variantCount || one.cnvCount ? 2 : 0);
  const sorted = findings.toSorted((a, b) => weight(b) - weight(a));
  const rest = sorted.slice(SHOWN_GENES).map((one) => `${one.gene}: ${testedWord(one)}, ${foundWords(one)}`);
  return (
    <div class="row">
      <div class="browser-genes small">
        {sorted.slice(0, SHOWN_GENES).map((one) => (
          <div key={one.gene} class="row tight">
            <strong>{one.gene}</strong>
            <Badge tone={one.tested ? "accent" : "neutral"}>{testedWord(one)}</Badge>
            {foundWords(one)}
          </div>
        ))}
      </div>
      {rest.length > 0 && <span class="faint small" data-tip={rest.join("\n")}>+{rest.length}</span>}
    </div>
  );
}

function testedWord({ tested }: GeneFinding): string {
  return tested ? "tested" : "not targeted";
}

function foundWords({ variantCount, cnvCount }: GeneFinding): string {
  if (variantCount === null) return "no results";
  return counted(variantCount, "variant") + (cnvCount > 0 ? `, ${counted(cnvCount, "CNV")}` : "");
}
