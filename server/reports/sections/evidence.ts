import { callFlags } from "../../../contract/call_flags.ts";
import { classLabel } from "../../../contract/classes.ts";
import { consequenceWords } from "../../../contract/consequences.ts";
import { describeMember } from "../../../contract/family_analysis.ts";
import type { Format } from "../../../contract/format.ts";
import { printVaf } from "../../../contract/print_vaf.ts";
import { TIER_MEANINGS, tierLabel } from "../../../contract/tiers.ts";
import { verdictCell } from "../class_tone.ts";
import {
  clinvarWords,
  criteriaWords,
  filterWords,
  gnomadWords,
  inheritanceWords,
  patternWords,
} from "../evidence_words.ts";
import { CAUTION, classRow, code, EVIDENCE_WIDTHS, pair, UNKNOWN, wide } from "../evidence_rows.ts";
import type { PdfDocument } from "../pdf/pdf_document.ts";
import { type Cell, table } from "../pdf/table.ts";
import { TEXT } from "../pdf/theme.ts";
import { isSomatic, type OtherEffect, type ReportContent, type ReportVariant } from "../report_content.ts";
import { failsFilters, variantLabel, zygosityWords } from "../variant_words.ts";

/** The characters of code that fit across a variant's table. */
const CODE_LINE = 81;

export function evidenceSection(pdf: PdfDocument, content: ReportContent, format: Format): void {
  if (content.variants.length > 0) pdf.heading("Variant evidence");
  for (const [index, variant] of content.variants.entries()) {
    table(pdf, {
      record: true,
      widths: EVIDENCE_WIDTHS,
      head: [
        { text: `${index + 1}.  ${variantLabel(variant)}`, span: 3 },
        { ...verdictCell(variant), align: "right" },
      ],
      rows: [
        ...identity(variant, content),
        ...support(variant, content, format),
        ...assessment(variant, content, format),
      ],
    });
    pdf.y += 2;
  }
}

function identity(variant: ReportVariant, { analysis }: ReportContent): Cell[][] {
  const { contig, position, ref, alt, transcript, refseq, protein, hgvsc, hgvsp, exon, intron } = variant;
  const place = exon ? `exon ${exon}` : intron && `intron ${intron}`;
  const terms = variant.consequences.map((term) => term.replaceAll("_", " ")).join(", ");
  const tag = {
    mane_select: "MANE Select",
    mane_plus_clinical: "MANE Plus Clinical",
    canonical: "canonical",
  };
  const notes = [variant.transcriptTag && tag[variant.transcriptTag], refseq].filter(Boolean).join(", ");
  return [
    ...wide(
      "Transcript",
      transcript && [notes ? `${transcript} (${notes})` : transcript, place].filter(Boolean).join(", "),
    ),
    ...wide("HGVS c.", hgvsc && hgvs(transcript, hgvsc)),
    ...wide("HGVS p.", hgvsp && hgvs(protein, hgvsp)),
    ...wide("Position", code(`${analysis.reference.assembly} ${contig}:${position} ${ref}>${alt}`)),
    ...wide(
      "Consequence",
      terms && `${terms[0].toUpperCase()}${terms.slice(1)} (${variant.impact?.toLowerCase()} impact)`,
    ),
    ...wide(
      "Other effects",
      variant.otherEffects.map(effectWords).join("\n"),
    ),
  ];
}

function effectWords({ gene, consequence, transcript, hgvsc, hgvsp }: OtherEffect): string {
  const change = [transcript, hgvsc].filter(Boolean).join(":");
  return [`${gene} (${consequenceWords(consequence)})`, change, hgvsp].filter(Boolean).join(" ");
}

function support(variant: ReportVariant, content: ReportContent, format: Format): Cell[][] {
  const { genotype, depth, refDepth, altDepth, vaf, quality, family } = variant;
  const reads = altDepth === null
    ? ""
    : ` (ref ${format.integer(refDepth)}, alt ${format.integer(altDepth)})`;
  const flags = callFlags(variant);
  return [
    pair(
      isSomatic(content)
        ? ["ALT base quality", variant.abq === null ? UNKNOWN : format.decimal(variant.abq)]
        : ["Zygosity", zygosityWords(variant) + (genotype ? ` (${genotype})` : "")],
      ["VAF", vaf === null ? UNKNOWN : printVaf(vaf, format)],
    ),
    pair(
      ["Depth", depth === null && !reads ? UNKNOWN : format.integer(depth) + reads],
      ["Call quality", quality === null ? UNKNOWN : format.decimal(quality)],
    ),
    ...wide(
      isSomatic(content) ? "Matched normal" : "Family",
      family && family.relatives.map(describeMember).join("\n"),
    ),
    ...wide("Fits", family && patternWords(family, content.variants)),
    ...wide("Caller's filters", {
      text: filterWords(variant),
      style: failsFilters(variant) ? CAUTION : TEXT.cell,
    }),
    ...wide("Flags", flags.length > 0 ? { text: flags.join("; "), style: CAUTION } : null),
  ];
}

function assessment(variant: ReportVariant, { analysis }: ReportContent, format: Format): Cell[][] {
  const { sources } = analysis.reference;
  const { acmgClass, acmgReviewed, genebeClass, tier, tierUser, tierNote } = variant;
  const suggestions = [
    acmgClass &&
    `${classLabel(acmgClass)} (Readout${acmgReviewed ? ", criteria changed by a reviewer" : ""})`,
    genebeClass && `${classLabel(genebeClass)} (GeneBe)`,
  ];
  return [
    ...wide("ClinVar", clinvarWords(variant, sources)),
    ...wide("gnomAD", gnomadWords(variant, sources, format)),
    ...wide("Identifiers", [variant.dbsnp, variant.cosmic].filter(Boolean).join(", ")),
    ...wide("Gene inheritance", inheritanceWords(variant)),
    ...wide("ACMG suggestion", suggestions.filter(Boolean).join("; ")),
    ...wide("ACMG criteria", criteriaWords(variant)),
    ...wide(
      "AMP/ASCO/CAP",
      tier &&
        [`${tierLabel(tier)}. ${TIER_MEANINGS[tier]}`, tierUser && `by ${tierUser}`, tierNote].filter(Boolean)
          .join("\n"),
    ),
    classRow(variant),
    ...wide("Comment", variant.comment),
  ];
}

/** Where both do not fit on one line, the name starts a new one, so that it stays unbroken if it can. */
function hgvs(accession: string | null, name: string): Cell {
  if (!accession) return code(name);
  return code(`${accession}:${accession.length + name.length < CODE_LINE ? "" : "\n"}${name}`);
}
