import type { TranscriptEffect } from "../../contract/effects.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import type { InputWarnings } from "../formats/input_warnings.ts";
import type { VcfHeader, VcfRecord } from "../formats/vcf/read_vcf.ts";
import {
  type AnnotatedAllele,
  type AnnotationFormat,
  EFFECT_FIELDS,
  effectFields,
  INTERGENIC_FIELDS,
  UNANNOTATED,
} from "./annotation_format.ts";

const EFFECTS_KEY = "READOUT";
const UNANNOTATED_KEY = "READOUT_UNANNOTATED";
const OWN_ENTRY = /^READOUT(_UNANNOTATED)?(=|$)/;
const OWN_HEADER_LINE = /^##(INFO=<ID=READOUT(_UNANNOTATED)?,|readoutReference=)/;

const FIELDS = ["ALLELE_NUM", ...EFFECT_FIELDS, "DISTANCE", "BIOTYPE", "TAG", "REFSEQ", "CAUTION"];
const INTERGENIC = INTERGENIC_FIELDS.join("|") + "|||||";
const RESERVED = /[%;=,|\s]/;

/** The input's records, with the effects under INFO keys of our own so that a CSQ or ANN stays untouched. */
export function vcfFormat(
  header: VcfHeader,
  contigs: Set<string>,
  manifest: ReferenceManifest,
  warnings: InputWarnings,
): AnnotationFormat {
  const declared = new Set(header.contigs.map(({ name }) => name));
  const samples = header.samples.length > 0 ? ["FORMAT", ...header.samples] : [];
  const lines = [
    `##fileformat=VCFv${header.version ?? "4.2"}`,
    ...header.lines.filter((line) => !line.startsWith("##fileformat=") && !OWN_HEADER_LINE.test(line)),
    ...[...contigs.difference(declared)].map((name) => `##contig=<ID=${name}>`),
    `##readoutReference=${manifest.assembly} ${manifest.version}`,
    `##INFO=<ID=${EFFECTS_KEY},Number=.,Type=String,Description="Effects from Readout; of each allele's, the ` +
    `first is on the transcript to show. Format: ${FIELDS.join("|")}">`,
    `##INFO=<ID=${UNANNOTATED_KEY},Number=A,Type=String,Description="Why an allele has no effects: ` +
    `${Object.keys(UNANNOTATED).join(", ")}">`,
    ["#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO", ...samples].join("\t"),
  ];
  return {
    header: lines.join("\n") + "\n",
    lines(record, alleles): string {
      const own = record.alts.length > 0 ? ownEntries(alleles) : [];
      const info = [...foreignEntries(record, warnings), ...own].join(";") || ".";
      const fixed = record.text.split("\t", 7).map((column) => column || ".");
      return [...fixed, info, ...record.samplesText.split("\t", samples.length)].join("\t") + "\n";
    },
  };
}

function foreignEntries({ infoText, line }: VcfRecord, warnings: InputWarnings): string[] {
  if (infoText === "." || infoText === "") return [];
  const entries = infoText.split(";");
  if (!entries.some((entry) => OWN_ENTRY.test(entry))) return entries.filter((entry) => entry !== "");
  warnings.add(line, `an earlier ${EFFECTS_KEY} annotation is replaced.`);
  return entries.filter((entry) => entry !== "" && !OWN_ENTRY.test(entry));
}

function ownEntries(alleles: AnnotatedAllele[]): string[] {
  const values: string[] = [];
  alleles.forEach(({ effects, unannotated }, index) => {
    if (effects.length === 0 && !unannotated) values.push(`${index + 1}|${INTERGENIC}`);
    for (const effect of effects) values.push(`${index + 1}|${fields(effect)}`);
  });
  const entries = values.length > 0 ? [`${EFFECTS_KEY}=${values.join(",")}`] : [];
  if (alleles.some(({ unannotated }) => unannotated)) {
    entries.push(`${UNANNOTATED_KEY}=${alleles.map(({ unannotated }) => unannotated ?? ".").join(",")}`);
  }
  return entries;
}

function fields(effect: TranscriptEffect): string {
  const { gene, transcript, protein, hgvsp, biotype, distance = "", tag = "", refseq = "", caution = "" } =
    effect;
  const safe = {
    ...effect,
    gene: escaped(gene),
    transcript: escaped(transcript),
    protein: protein && escaped(protein),
    hgvsp: hgvsp && escaped(hgvsp),
  };
  return `${effectFields(safe, "|")}|${distance}|${escaped(biotype)}|${tag}|${escaped(refseq)}|${caution}`;
}

function escaped(text: string): string {
  return RESERVED.test(text) ? text.replace(new RegExp(RESERVED, "g"), encodeURIComponent) : text;
}
