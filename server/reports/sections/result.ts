import { counted } from "../../../contract/format.ts";
import { classTone, verdictCell } from "../class_tone.ts";
import { callout } from "../pdf/callout.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { type Cell, table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent, ReportVariant } from "../report_content.ts";
import {
  classesDisagree,
  failsFilters,
  genomicChange,
  highestClass,
  shortened,
  verdict,
  zygosityWords,
} from "../variant_words.ts";

/** What the variant column holds on one line. Anything longer is whole under the evidence. */
const NAME_LENGTH = 40;

export function resultSection(pdf: PdfDocument, content: ReportContent): void {
  const { variants, details } = content;
  pdf.heading("Result");
  callout(pdf, {
    large: true,
    tone: classTone(Math.max(0, ...variants.map(highestClass))),
    title: variants.length > 0 ? `${counted(variants.length, "variant")} reported` : "No variants reported",
    text: [tally(variants), ...limits(content)].join(" "),
  });
  if (variants.length > 0) {
    table(pdf, {
      widths: [8, 25, 73, 25, 39],
      head: ["#", "Gene", "Variant", "Zygosity", "Classification"],
      rows: variants.map(summaryRow),
    });
  }

  pdf.heading("Interpretation");
  if (details.resultInterpretation) paragraph(pdf, details.resultInterpretation);
  else paragraph(pdf, "Not given", TEXT.label);
}

function tally(variants: ReportVariant[]): string {
  if (variants.length === 0) {
    return "The sample was signed out without variants. This does not rule out a variant that the method cannot detect.";
  }
  const groups = Map.groupBy(
    variants,
    (variant) => classesDisagree(variant) ? "on which the reviewers differ" : verdict(variant).toLowerCase(),
  );
  return `${
    [...groups].map(([words, { length }]) => `${length} ${words.replace(/^uncertain/, "of uncertain")}`).join(
      ", ",
    )
  }.`;
}

/** What weakens the result belongs beside it, not only on a later page. */
function limits({ variants, analysis: { metrics, warnings } }: ReportContent): string[] {
  const failing = variants.flatMap((variant, index) => failsFilters(variant) ? `#${index + 1}` : []);
  return [
    ...failing.length > 0 ? [`The caller's filters were not passed by ${failing.join(", ")}.`] : [],
    ...!metrics
      ? ["Coverage was not assessed."]
      : metrics.gaps.count > 0
      ? ["Some target regions are under-covered."]
      : [],
    ...warnings.length > 0 ? [`See ${counted(warnings.length, "warning")} under Quality control.`] : [],
  ];
}

function summaryRow(variant: ReportVariant, index: number): Cell[] {
  const { gene, transcript, hgvsc, hgvsp } = variant;
  const full = `${transcript}:${hgvsc}`;
  const names = hgvsc
    ? [...full.length > NAME_LENGTH ? [transcript, hgvsc] : [full], hgvsp]
    : [genomicChange(variant)];
  return [
    { text: String(index + 1), style: TEXT.label },
    { text: gene ?? "No gene", style: gene ? TEXT.strong : TEXT.label },
    { text: names.flatMap((name) => name ? shortened(name, NAME_LENGTH) : []).join("\n"), style: TEXT.code },
    zygosityWords(variant),
    verdictCell(variant),
  ];
}
