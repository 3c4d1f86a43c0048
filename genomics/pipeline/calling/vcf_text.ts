import type { ReferenceManifest } from "../../../contract/reference.ts";
import { formatLine, openingLines } from "../../formats/vcf/header_lines.ts";
import { type Call, depthOf, meanBaseQuality } from "./call.ts";

const FORMATS = [
  ["GT", "1", "String", "Genotype. 0 is any allele but this ALT"],
  ["DP", "1", "Integer", "DNA fragments that show which allele they carry, third alleles included"],
  ["AD", "R", "Integer", "DNA fragments with each allele. Overlapping mates count once"],
  ["GQ", "1", "Integer", "Genotype quality"],
  ["VAF", "A", "Float", "The fraction of DP that shows the ALT allele"],
  ["ABQ", "A", "Float", "Mean base quality of the ALT reads at the allele; for a deletion, beside it"],
  ["PS", "1", "Integer", "Phase set"],
];

export function vcfHeader(
  sample: string,
  manifest: ReferenceManifest,
  filters: Record<string, string>,
): string {
  return [
    ...openingLines(manifest),
    ...Object.entries(filters).map(([id, description]) => `##FILTER=<ID=${id},Description="${description}">`),
    '##INFO=<ID=SR,Number=0,Type=Flag,Description="Split or clipped reads support the call">',
    ...FORMATS.map(formatLine),
    `#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\t${sample}\n`,
  ].join("\n");
}

export function vcfLine(call: Call, filters: string[]): string {
  const { candidate: { allele }, support, copies, phase, genotypeQuality } = call;
  const depth = depthOf(support);
  const sample = {
    // An allele outside the diploid genotype is written 0/1, as 0/0 would read as no call at all.
    GT: copies === 2 ? "1/1" : !phase ? "0/1" : phase.side === 0 ? "1|0" : "0|1",
    DP: depth,
    AD: `${support.ref},${support.alt}`,
    GQ: copies === 0 || genotypeQuality === undefined ? "." : Math.min(99, Math.round(genotypeQuality)),
    VAF: Number((support.alt / depth).toFixed(4)),
    ABQ: meanBaseQuality(support).toFixed(1),
    ...phase && { PS: phase.set },
  };
  return [
    allele.contig,
    allele.position,
    ".",
    allele.ref,
    allele.alt,
    // Rounded down, so that a filtered 19.96 does not read as 20.
    Math.floor(call.quality * 10) / 10,
    filters.join(";") || "PASS",
    support.splitReads > 0 ? "SR" : ".",
    Object.keys(sample).join(":"),
    `${Object.values(sample).join(":")}\n`,
  ].join("\t");
}
