import type { CnvPlotPoint } from "../../contract/cnv.ts";
import type { CnvKind } from "../../contract/cnv_words.ts";
import { readLines } from "../formats/read_lines.ts";
import { isComparable } from "./call_cnvs.ts";
import type { Comparison } from "./segment.ts";

export interface TargetRatio extends Omit<CnvPlotPoint, "exons"> {
  contig: string;
  /** The genes on the target, each with its exons there. */
  genes: { gene: string; exons: string | null }[];
}

const HEADER = "chrom\tstart\tend\tgenes\tobserved\texpected\tratio\tnormal_low\tnormal_high\tassessed\tcall";
const Z_99 = 2.576;

export function ratioOf(
  target: Comparison,
): Pick<TargetRatio, "readsExpected" | "readRatio" | "low" | "high"> {
  const { observed, referenceReads, odds, variance, clumping } = target;
  if (!isComparable(target)) return { readsExpected: null, readRatio: null, low: null, high: null };
  const expected = referenceReads * odds;
  // Wilson and Hilferty: the cube root of such a ratio is close to normal.
  const ninth = (variance + clumping * (1 / expected + 1 / referenceReads)) / 9;
  const bound = (z: number): number => round(Math.max(0, 1 - ninth + z * Math.sqrt(ninth)) ** 3);
  return {
    readsExpected: Math.round(expected),
    readRatio: round(observed / expected),
    low: bound(-Z_99),
    high: bound(Z_99),
  };
}

function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function targetRatiosText(targets: TargetRatio[]): string {
  const lines = targets.map((target) =>
    [
      target.contig,
      target.start,
      target.end,
      target.genes.map(({ gene, exons }) => `${gene}:${exons ?? "."}`).join(";") || null,
      target.readsObserved,
      target.readsExpected,
      target.readRatio,
      target.low,
      target.high,
      target.assessed ? "yes" : "no",
      target.cnvKind,
    ].map((cell) => cell ?? ".").join("\t")
  );
  return `${[HEADER, ...lines].join("\n")}\n`;
}

/** Reads back what `targetRatiosText` wrote: every target, or those of one gene. */
export async function* readTargetRatios(path: string, gene?: string): AsyncGenerator<TargetRatio[]> {
  for await (const { lines } of readLines({ path, name: "The table of target ratios" })) {
    // An exome has 200,000 lines, and a gene a few.
    const targets = lines.filter((line) => line !== HEADER && line.includes(gene ?? "\t")).map(parseLine);
    yield targets.filter(({ genes }) => gene === undefined || genes.some((place) => place.gene === gene));
  }
}

function parseLine(line: string): TargetRatio {
  const [contig, start, end, genes, observed, ...rest] = line.split("\t");
  const [readsExpected, readRatio, low, high] = rest.map((cell) => cell === "." ? null : Number(cell));
  const [assessed, call] = rest.slice(4);
  return {
    contig,
    start: Number(start),
    end: Number(end),
    genes: [...genes.matchAll(/([^;]+):([\d.-]+)/g)].map(([, gene, exons]) => ({
      gene,
      exons: exons === "." ? null : exons,
    })),
    readsObserved: Number(observed),
    readsExpected,
    readRatio,
    low,
    high,
    assessed: assessed === "yes",
    cnvKind: call === "." ? null : call as CnvKind,
  };
}
