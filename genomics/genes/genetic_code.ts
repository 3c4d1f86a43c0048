import { contigKey } from "../../contract/contigs.ts";

/** The residues of the 64 codons in the order TTT, TTC, TTA, TTG, TCT, ... */
export type GeneticCode = string;

export const STANDARD_CODE = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";
export const MITOCHONDRIAL_CODE = "FFLLSSSSYY**CCWWLLLLPPPPHHQQRRRRIIMMTTTTNNKKSS**VVVVAAAADDEEGGGG";

const BASE_INDEX = new Int8Array(128).fill(-64);
[..."TCAG"].forEach((base, index) => BASE_INDEX[base.charCodeAt(0)] = index);

const THREE_LETTERS: Record<string, string> = Object.fromEntries(
  ("AAla RArg NAsn DAsp CCys QGln EGlu GGly HHis IIle LLeu KLys MMet FPhe PPro SSer TThr WTrp YTyr VVal " +
    "USec XXaa *Ter").split(" ").map((pair) => [pair[0], pair.slice(1)]),
);

export function geneticCodeOf(contig: string): GeneticCode {
  return contigKey(contig) === "MT" ? MITOCHONDRIAL_CODE : STANDARD_CODE;
}

/** The residue of the whole codon at an offset: `*` for a stop, `X` if a base is unknown. */
export function translateCodon(bases: string, at: number, code: GeneticCode): string {
  const index = 16 * BASE_INDEX[bases.charCodeAt(at)] + 4 * BASE_INDEX[bases.charCodeAt(at + 1)] +
    BASE_INDEX[bases.charCodeAt(at + 2)];
  return index >= 0 ? code[index] : "X";
}

/** Whole codons only, through any stop. */
export function translate(bases: string, code: GeneticCode): string {
  let residues = "";
  for (let at = 0; at + 3 <= bases.length; at += 3) residues += translateCodon(bases, at, code);
  return residues;
}

export function threeLetters(residues: string): string {
  let spelled = "";
  for (let i = 0; i < residues.length; i++) spelled += THREE_LETTERS[residues[i]];
  return spelled;
}
