import type { Annotation } from "../../contract/annotation.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";

/** All the names by which the lab's search finds a variant, in upper case. */
export function searchTerms({ genes, dbsnp, cosmic, transcripts }: Annotation): string[] {
  const terms = new Set<string>();
  for (const { gene } of genes) terms.add(gene.toUpperCase());
  for (const id of [dbsnp, cosmic]) if (id) terms.add(id.toUpperCase());
  let previous: TranscriptEffect | undefined;
  for (const effect of transcripts) {
    if (effect.hgvsc === previous?.hgvsc && effect.hgvsp === previous?.hgvsp) continue;
    for (const term of changeTerms(previous = effect)) terms.add(term);
  }
  terms.delete("");
  return [...terms];
}

/**
 * The names by which one transcript's change is found. A protein change is also found by its codon, and a
 * frameshift by its short form: `P.GLU23VALFSTER17`, `P.GLU23` and `P.GLU23FS`.
 */
export function changeTerms({ hgvsc, hgvsp }: TranscriptEffect): string[] {
  const terms = hgvsc ? [hgvsc.toUpperCase()] : [];
  if (!hgvsp) return terms;
  terms.push(hgvsp.toUpperCase());
  const [, codon, frameshift] = /^(p\.[A-Za-z]{3}\d+)([A-Za-z]*fs)?/.exec(hgvsp) ?? [];
  if (codon) terms.push(codon.toUpperCase());
  if (frameshift) terms.push(`${codon.toUpperCase()}FS`);
  return terms;
}
