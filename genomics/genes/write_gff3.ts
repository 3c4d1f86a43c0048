import type { Transcript } from "./transcript.ts";

/** One transcript as GFF3 lines: itself, its exons and, with their phases, its coding stretches. */
export function writeGff3({ id, gene, contig, strand, cdsStart, cdsEnd, ...transcript }: Transcript): string {
  const key = encodeURIComponent(id);
  const line = (type: string, start: number, end: number, phase: number | ".", attributes: string): string =>
    `${[contig, "Readout", type, start, end, ".", strand > 0 ? "+" : "-", phase, attributes].join("\t")}\n`;

  const type = cdsStart === undefined ? "transcript" : "mRNA";
  let text = line(
    type,
    transcript.start,
    transcript.end,
    ".",
    `ID=${key};Name=${encodeURIComponent(gene)} ${key}`,
  );
  let coded = transcript.missingBases;
  for (const exon of strand > 0 ? transcript.exons : transcript.exons.toReversed()) {
    text += line("exon", exon.start, exon.end, ".", `Parent=${key}`);
    const [start, end] = [Math.max(exon.start, cdsStart ?? Infinity), Math.min(exon.end, cdsEnd ?? 0)];
    if (start > end) continue;
    text += line("CDS", start, end, (3 - coded % 3) % 3, `Parent=${key}`);
    coded += end - start + 1;
  }
  return text;
}
