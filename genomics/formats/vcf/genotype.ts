import type { Zygosity } from "../../../contract/calls.ts";

/** A GT as it bears on one ALT allele. */
export interface AlleleGenotype {
  /** This allele is 1, the reference 0 and any other allele `.`; ploidy and phase are kept. */
  text: string;
  zygosity: Zygosity;
  /** `open` when a missing copy could still be this allele. */
  carried: "yes" | "no" | "open";
}

const GENOTYPE = /^(?:\d+|\.)(?:[/|](?:\d+|\.))*$/;
const MAX_CHARS = 1000;

/** Splits a GT into one genotype for each ALT. Gives nothing when it is malformed or names an absent allele. */
export function splitGenotype(written: string, altCount: number): AlleleGenotype[] | undefined {
  // From VCF 4.4 the first allele may have a phase mark of its own.
  const gt = written.replace(/^[/|]/, "");
  if (gt.length > MAX_CHARS || !GENOTYPE.test(gt)) return undefined;
  const copies = gt.split(/[/|]/);
  const called = copies.filter((copy) => copy !== ".").map(Number);
  if (called.some((allele) => allele > altCount)) return undefined;

  const complete = called.length === copies.length;
  return Array.from({ length: altCount }, (_, index): AlleleGenotype => {
    const allele = index + 1;
    const text = gt.replace(/\d+/g, (copy) => Number(copy) === allele ? "1" : Number(copy) === 0 ? "0" : ".");
    if (!called.includes(allele)) return { text, zygosity: "unknown", carried: complete ? "no" : "open" };
    const zygosity = called.some((other) => other !== allele) ? "het" : complete ? "hom" : "unknown";
    return { text, zygosity, carried: "yes" };
  });
}
