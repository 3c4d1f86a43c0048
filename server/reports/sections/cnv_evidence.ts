import type { CnvToSign } from "../../../contract/api/sign_out.ts";
import { CNV_KIND_LABELS } from "../../../contract/cnv_words.ts";
import { cnvLabel } from "../../../contract/cnv_label.ts";
import type { Format } from "../../../contract/format.ts";
import { verdictCell } from "../class_tone.ts";
import { copyWords, geneWords } from "../cnv_words.ts";
import { CAUTION, classRow, code, EVIDENCE_WIDTHS, pair, UNKNOWN, wide } from "../evidence_rows.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { type Cell, table } from "../pdf/table.ts";
import type { ReportContent } from "../report_content.ts";

/** A chromosome arm holds a thousand genes. Disease genes come first. */
const MOST_GENES = 60;

export function cnvEvidenceSection(pdf: PdfDocument, content: ReportContent, format: Format): void {
  const { cnvs, variants, analysis } = content;
  if (cnvs.length > 0) pdf.heading("CNV evidence");
  for (const [index, cnv] of cnvs.entries()) {
    table(pdf, {
      record: true,
      widths: EVIDENCE_WIDTHS,
      head: [
        { text: `${variants.length + index + 1}.  ${cnvLabel(cnv)}`, span: 3 },
        { ...verdictCell(cnv), align: "right" },
      ],
      rows: [
        ...identity(cnv, analysis.reference.assembly, format),
        ...support(cnv, format),
        ...wide(
          "ACMG suggestion",
          `${cnv.dosageLabel}${cnv.dosageClass === null ? "" : ", by gene dosage"}. ${cnv.dosageReason}`,
        ),
        classRow(cnv),
      ],
    });
    pdf.y += 2;
  }
}

function identity(cnv: CnvToSign, assembly: string, format: Format): Cell[][] {
  const morbid = cnv.geneDetails.filter(({ omimMorbid }) => omimMorbid).map(({ gene }) => gene);
  const partial = cnv.geneDetails.filter(({ whole }) => !whole);
  return [
    pair(["Type", CNV_KIND_LABELS[cnv.cnvKind]], ["Copies", copyWords(cnv)]),
    ...wide(
      "Position",
      code([assembly, cnv.coordinates, cnv.cytoband && `(${cnv.cytoband})`].filter(Boolean).join(" ")),
    ),
    ...wide(
      "Length",
      `${format.integer(cnv.length)} bp` +
        (cnv.source === "read_depth"
          ? ", from its first target to its last. The breakpoints are not known."
          : ""),
    ),
    ...wide("Genes", geneWords(cnv, MOST_GENES).join(", ") || "None"),
    ...wide(
      "Exons as in",
      partial.map(({ gene, transcript, exonCount }) => `${transcript} (${gene}, ${exonCount} in all)`).join(
        ", ",
      ),
    ),
    ...wide("OMIM morbid", morbid.join(", ")),
  ];
}

function support(cnv: CnvToSign, format: Format): Cell[][] {
  const { readRatio, readsObserved, readsExpected, binCount, bayesFactor, notes } = cnv;
  const cautions = wide("Cautions", notes.length > 0 ? { text: notes.join("\n"), style: CAUTION } : null);
  if (cnv.source === "vcf") return [...wide("Source", "The uploaded VCF"), ...cautions];
  return [
    pair(
      ["Read ratio", readRatio === null ? UNKNOWN : format.decimal(readRatio, 2)],
      ["Reads", `${format.integer(readsObserved)} observed, ${format.integer(readsExpected)} expected`],
    ),
    pair(["Targets", format.integer(binCount)], ["Bayes factor", `${format.decimal(bayesFactor)} (log10)`]),
    ...cautions,
  ];
}
