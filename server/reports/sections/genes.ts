import { counted, type Format } from "../../../contract/format.ts";
import { CAUTION } from "../evidence_rows.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ReportContent } from "../report_content.ts";

/** A result means little without what was looked at. */
export function genesSection(
  pdf: PdfDocument,
  { examined: { count, partlyCount, genes, partly }, filter, analysis }: ReportContent,
  format: Format,
): void {
  const untargeted = filter?.untargeted ?? [];
  if (count === 0 && untargeted.length === 0) return;
  const say = (text: string): void => paragraph(pdf, text, TEXT.cell);
  const amount = (number: number): string => counted(number, "gene", format);
  pdf.heading("Genes examined");
  if (count > 0) {
    const opening = filter?.genes.length
      ? `The filter limited the review to ${amount(count)} of the workflow`
      : `The workflow covers ${amount(count)}`;
    say(genes.length > 0 ? `${opening}: ${genes.join(", ")}.` : `${opening}. The laboratory holds the list.`);
    if (!analysis.metrics) say("The uploaded VCF does not show whether they were sequenced.");
  }
  if (partlyCount > 0) {
    const opening = `Only part of the coding sequence is targeted in ${amount(partlyCount)}`;
    const shares = partly.map(({ gene, share }) => `${gene} (${format.percent(share, 0)})`);
    say(shares.length > 0 ? `${opening}: ${shares.join(", ")}.` : `${opening}.`);
  }
  if (untargeted.length > 0) {
    paragraph(
      pdf,
      "These genes of the filter count as not examined, since the workflow targets no exon under their names: " +
        `${untargeted.join(", ")}.`,
      CAUTION,
    );
  }
}
