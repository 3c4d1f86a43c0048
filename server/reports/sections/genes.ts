import { counted, type Format } from "../../../contract/format.ts";
import { CAUTION } from "../evidence_rows.ts";
import { paragraph } from "../pdf/paragraph.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { TEXT } from "../pdf/theme.ts";
import type { ExaminedGenes, ReportContent } from "../report_content.ts";

const NOT_KNOWN = "They cannot be listed, as the reference has changed since this sample was annotated.";

/** A result means little without what was looked at. */
export function genesSection(
  pdf: PdfDocument,
  { examined, filter, analysis }: ReportContent,
  format: Format,
): void {
  const sentences = examined ? examinedWords(examined, format) : [NOT_KNOWN];
  if (sentences.length === 0) return;
  if (!analysis.metrics) sentences.push("The uploaded VCF does not show which genes were sequenced.");
  pdf.heading("Genes examined");
  for (const sentence of sentences) paragraph(pdf, sentence, TEXT.cell);
  if (filter && filter.untargeted.length > 0) {
    paragraph(
      pdf,
      "These genes of the filter count as not examined, since the workflow targets no exon under their names: " +
        `${filter.untargeted.join(", ")}.`,
      CAUTION,
    );
  }
}

function examinedWords(
  { filtered, count, genes, partlyCount, partly }: ExaminedGenes,
  format: Format,
): string[] {
  if (count === 0) return filtered ? ["The filter left none of the workflow's genes."] : [];
  const listed = (opening: string, names: string[]): string =>
    names.length > 0 ? `${opening}: ${names.join(", ")}.` : `${opening}. The laboratory holds the list.`;
  const amount = counted(count, "gene", format);
  const all = listed(
    filtered ? `The filter limited the review to ${amount} of the workflow` : `The workflow covers ${amount}`,
    genes,
  );
  if (partlyCount === 0) return [all];
  const shares = partly.map(({ gene, share }) => `${gene} (${format.percent(share, 0)})`);
  return [
    all,
    listed(`Only part of the coding sequence is targeted in ${counted(partlyCount, "gene", format)}`, shares),
  ];
}
