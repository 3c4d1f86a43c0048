import type { Format } from "../../../contract/format.ts";
import { ASSAY_LABELS } from "../../../contract/quality_labels.ts";
import { sampleStatusLabel } from "../../../contract/statuses.ts";
import { TECHNOLOGIES } from "../../../contract/workflows.ts";
import { type Fact, facts } from "../../reports/pdf/facts.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import type { GlobalReport } from "../global_report.ts";

export function runSection(
  pdf: PdfDocument,
  { project, workflow, samples, microbiome }: GlobalReport,
  format: Format,
): void {
  const distinct = (texts: string[]): string => [...new Set(texts)].join(", ");
  const statuses = [...Map.groupBy(samples, ({ status }) => sampleStatusLabel(status).toLowerCase())]
    .map(([label, { length }]) => `${length} ${label}`);
  const targets = workflow.targetsName
    ? `targets ${workflow.targetsName} with ${format.integer(workflow.padding)} bp of padding`
    : "the whole reference";
  const references =
    microbiome?.map(({ result: { reference } }) => `${reference.taxonomy} (version ${reference.version})`) ??
      samples.flatMap(({ reference }) =>
        reference ? `${reference.assembly} (version ${reference.version})` : []
      );
  const tools = (microbiome?.map(({ result }) => result) ?? samples.map(({ metrics }) => metrics))
    .flatMap((metrics) => Object.entries(metrics?.tools ?? {}).map((tool) => tool.join(" ")));
  const assay = microbiome ? "16S amplicons" : `${ASSAY_LABELS[workflow.assay].toLowerCase()}, ${targets}`;
  const list: Fact[] = [
    ["Project", `${project.name} (ID ${project.id}), created ${format.date(project.createdAt)}`],
    ["Description", project.description],
    ["Sequencer", TECHNOLOGIES.find(({ technologyId }) => technologyId === project.technologyId)!.name],
    ["Workflow", `${workflow.name}: ${assay}`],
    ["Reference", distinct(references)],
    ["Software", distinct(tools)],
    [
      "Samples",
      samples.length > 0 ? `${samples.length} in all: ${statuses.join(", ")}` : "No examinations found",
    ],
  ];
  pdf.heading("Run");
  facts(pdf, list.filter(([, value]) => value !== ""));
}
