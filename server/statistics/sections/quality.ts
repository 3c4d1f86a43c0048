import type { Format } from "../../../contract/format.ts";
import { localiseWarning } from "../../../contract/localise_warning.ts";
import type { QualitySummary } from "../../../contract/metrics.ts";
import { judgeFigures, printLimit, thresholdFigure, THRESHOLDS } from "../../../contract/quality_labels.ts";
import { sampleStatusLabel } from "../../../contract/statuses.ts";
import type { MeasuredSample } from "../../quality/project_quality.ts";
import { qualityVerdict, sampleRemarks } from "../../quality/quality_verdict.ts";
import { paragraph } from "../../reports/pdf/paragraph.ts";
import type { PdfDocument } from "../../reports/pdf/pdf_document.ts";
import { type Cell, table } from "../../reports/pdf/table.ts";
import { TEXT, TONES } from "../../reports/pdf/theme.ts";
import type { GlobalReport } from "../global_report.ts";

const COLUMNS: [keyof QualitySummary, header: string, width: number][] = [
  ["totalReads", "Reads", 24],
  ["meanDepth", "Mean depth", 18],
  ["fraction30x", "Target\n≥ 30×", 18],
  ["duplicateFraction", "Dupl. reads", 18],
  ["q30Fraction", "Bases\n≥ Q30", 18],
  ["alignedFraction", "Aligned reads", 18],
];

const FAILED = { ...TEXT.strong, colour: TONES.danger.ink };

export function qualitySection(pdf: PdfDocument, { workflow, samples }: GlobalReport, format: Format): void {
  if (samples.length === 0) return;
  pdf.heading("Quality control");
  const headers = [...COLUMNS.map(([, header]) => header), `Bases\n< ${workflow.minDepth}×`];
  table(pdf, {
    widths: [36, ...COLUMNS.map(([, , width]) => width), 20],
    head: ["Sample", ...headers.map((text): Cell => ({ text, align: "right" }))],
    rows: samples.map((sample) => [
      `${sample.name}\n${sampleStatusLabel(sample.status).toLowerCase()}`,
      ...figureCells(sample, format),
    ]),
  });
  const limits = THRESHOLDS.flatMap((threshold) => {
    const limit = workflow.thresholds[threshold];
    return limit === undefined
      ? []
      : `${thresholdFigure(threshold).label}: ${printLimit(threshold, limit, format)}`;
  });
  paragraph(pdf, `The workflow's present thresholds. ${limits.join("; ") || "None is set"}.`, TEXT.note);
}

export function remarksSection(pdf: PdfDocument, { samples }: GlobalReport, format: Format): void {
  const remarked = samples.filter((sample) => sampleRemarks(sample).length > 0);
  if (remarked.length === 0) return;
  pdf.heading("Warnings");
  table(pdf, {
    widths: [36, 134],
    rows: remarked.map((
      sample,
    ) => [sample.name, sampleRemarks(sample).map((text) => localiseWarning(text, format)).join("\n")]),
  });
}

function figureCells(sample: MeasuredSample, format: Format): Cell[] {
  const { metrics, checks } = sample;
  if (!metrics) return [{ text: qualityVerdict(sample).words, style: TEXT.label, span: COLUMNS.length + 1 }];
  const figures = judgeFigures(metrics.summary, checks, format);
  return [
    ...COLUMNS.map(([key]): Cell => {
      const { text, passed } = figures.find((figure) => figure.key === key)!;
      return passed === false
        ? { text: `${text}\nfailed`, style: FAILED, align: "right" }
        : { text, align: "right" };
    }),
    { text: format.integer(metrics.gaps.bases), align: "right" },
  ];
}
