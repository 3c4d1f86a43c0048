import type { FamilyAllele, GenotypeCall, MemberGenotype } from "../../contract/family_genotypes.ts";
import type { ReferenceManifest } from "../../contract/reference.ts";
import { formatLine, openingLines } from "../formats/vcf/header_lines.ts";
import { NO_CHROMOSOME } from "./read_genotypes.ts";

const GT: Record<GenotypeCall, string> = {
  ref: "0/0",
  het: "0/1",
  hom: "1/1",
  hemi: "1",
  carried: "./1",
  unknown: "./.",
  absent: ".",
};
const FAILED = "Failed";
const FORMATS = [
  ["GT", "1", "String", "Genotype. 0 is any allele but this ALT; missing where the member is not covered"],
  ["DP", "1", "Integer", "Depth"],
  ["AD", "R", "Integer", "Of DP, without and with the ALT allele"],
  ["GQ", "1", "Integer", "Genotype quality"],
  ["FT", "1", "String", `${FAILED}: the member's own call failed a FILTER. ${NO_CHROMOSOME}: Y in a female`],
];

/** `outside` are the contigs that the reference lacks. */
export function jointHeader(
  names: string[],
  manifest: ReferenceManifest,
  outside: string[],
): string {
  return [
    ...openingLines(manifest),
    ...outside.map((name) => `##contig=<ID=${name}>`),
    ...FORMATS.map(formatLine),
    `#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t${names.join("\t")}\n`,
  ].join("\n");
}

export function jointLine(
  { allele: { contig, position, ref, alt }, genotypes }: FamilyAllele,
  ploidies: number[],
): string {
  const samples = genotypes.map((genotype, index) => sampleText(genotype, ploidies[index]));
  return `${contig}\t${position}\t.\t${ref}\t${alt}\t.\t.\t.\tGT:DP:AD:GQ:FT\t${samples.join("\t")}\n`;
}

/** A call that the ploidy does not allow stands as it is: it may be mosaic, or the recorded sex may be wrong. */
function sampleText({ call, depth, altDepth, quality, filtered }: MemberGenotype, ploidy: number): string {
  if (call === "absent" || ploidy === 0 && (call === "ref" || call === "unknown")) {
    return `${GT.absent}:.:.:.:${NO_CHROMOSOME}`;
  }
  const isHaploid = ploidy === 1 && call !== "het" && call !== "carried";
  const others = depth === undefined || altDepth === undefined ? "." : Math.max(0, depth - altDepth);
  return [
    isHaploid ? GT[call][0] : GT[call],
    depth ?? ".",
    altDepth === undefined ? "." : `${others},${altDepth}`,
    quality === undefined ? "." : Math.floor(quality),
    filtered ? FAILED : "PASS",
  ].join(":");
}
