import type { CodingSequence } from "../genes/coding_sequence.ts";
import { threeLetters, translateCodon } from "../genes/genetic_code.ts";
import { sharedPrefixLength, sharedSuffixLength } from "../genome/sequence.ts";
import { throughFirstStop } from "./coding_terms.ts";
import { changedBases, type CodonChange } from "./codon_change.ts";

/** The p. name of a change that keeps the start codon. Residues are indexed from 0 here and printed from 1. */
export function hgvsProtein(change: CodonChange, sequence: CodingSequence): string | undefined {
  const { protein } = sequence;
  const first = change.firstResidue - 1;
  if (first >= protein.length) return undefined;
  if (change.growth % 3 !== 0) return frameshift(change, sequence);

  const { refResidues, altResidues } = change;
  if (refResidues.includes("X") || altResidues.includes("X")) return undefined;
  if (throughFirstStop(refResidues) === throughFirstStop(altResidues)) {
    return `p.${residues(protein, first, refResidues.length)}=`;
  }
  const prefix = sharedPrefixLength(refResidues, altResidues);
  const suffix = sharedSuffixLength(refResidues, altResidues, prefix);
  const at = first + prefix;
  const removed = refResidues.slice(prefix, refResidues.length - suffix);
  const added = throughFirstStop(altResidues.slice(prefix, altResidues.length - suffix));

  if (removed.includes("*") && !added.includes("*")) return stopLoss(at, removed, added, change, sequence);
  if (added === "") return deletion(protein, at, removed.length);
  if (removed === "") return insertion(protein, at, added);
  const edit = removed.length === 1 && added.length === 1 ? "" : "delins";
  return `p.${residues(protein, at, removed.length)}${edit}${threeLetters(added)}`;
}

/** Named after the first residue that differs, which may lie beyond the codon that changed. */
function frameshift(change: CodonChange, sequence: CodingSequence): string | undefined {
  const { protein, code } = sequence;
  const bases = changedBases(sequence, change);
  for (let at = change.firstResidue - 1; at < protein.length; at++) {
    if (3 * at + 3 > bases.length) return `p.${residues(protein, at, 1)}fs`;
    const unchanged = bases.startsWith(sequence.bases.slice(3 * at, 3 * at + 3), 3 * at);
    const residue = unchanged ? protein[at] : translateCodon(bases, 3 * at, code);
    if (residue === protein[at]) {
      if (residue === "*") return `p.Ter${at + 1}=`;
      continue;
    }
    const name = `p.${residues(protein, at, 1)}${threeLetters(residue)}`;
    if (residue === "*") return name;
    const stop = nextStop(bases, at, sequence);
    return `${name}fsTer${stop === undefined ? "?" : stop - at + 1}`;
  }
  return undefined;
}

function stopLoss(
  at: number,
  removed: string,
  added: string,
  change: CodonChange,
  sequence: CodingSequence,
): string {
  const stop = nextStop(changedBases(sequence, change), at, sequence);
  const gained = stop === undefined ? undefined : stop - (sequence.protein.length - 1);
  const edit = added === "" ? "del" : removed.length === 1 && added.length === 1 ? "" : "delins";
  const extension = gained !== undefined && gained <= 0 ? "" : `extTer${gained ?? "?"}`;
  return `p.${residues(sequence.protein, at, removed.length)}${edit}${threeLetters(added)}${extension}`;
}

function deletion(protein: string, at: number, count: number): string {
  while (protein[at] === protein[at + count]) at++;
  return `p.${residues(protein, at, count)}del`;
}

function insertion(protein: string, at: number, added: string): string | undefined {
  while (!added.endsWith("*") && added[0] === protein[at]) added = added.slice(1) + protein[at++];
  if (added === "*" && protein[at] === "*") return `p.Ter${at + 1}=`;
  if (protein.endsWith(added, at)) return `p.${residues(protein, at - added.length, added.length)}dup`;
  if (at === 0 || at === protein.length) return undefined;
  return `p.${residues(protein, at - 1, 2)}ins${threeLetters(added)}`;
}

function nextStop(bases: string, from: number, { code }: CodingSequence): number | undefined {
  for (let at = from; 3 * at + 3 <= bases.length; at++) {
    if (translateCodon(bases, 3 * at, code) === "*") return at;
  }
  return undefined;
}

/** `Lys45`, or `His41_Lys45`. */
function residues(protein: string, at: number, count: number): string {
  const first = `${threeLetters(protein[at])}${at + 1}`;
  return count === 1 ? first : `${first}_${threeLetters(protein[at + count - 1])}${at + count}`;
}
