import type { Consequence } from "../../contract/consequences.ts";
import type { CodingSequence } from "../genes/coding_sequence.ts";
import { sharedPrefixLength, sharedSuffixLength } from "../genome/sequence.ts";
import type { CodonChange } from "./codon_change.ts";
import type { CodonFate } from "./terminal_codons.ts";

/** The terms of a change that lies wholly within the CDS. */
export function codingTerms(change: CodonChange, sequence: CodingSequence, start: CodonFate): Consequence[] {
  const { refResidues: ref, altResidues: alt, growth } = change;
  if (change.firstResidue > sequence.protein.length) {
    return ["incomplete_terminal_codon_variant", "coding_sequence_variant"];
  }
  if (ref.includes("*") && throughFirstStop(alt) === ref) {
    return growth > 0 && growth % 3 === 0
      ? ["inframe_insertion", "stop_retained_variant"]
      : ["stop_retained_variant"];
  }

  const terms: Consequence[] = [];
  const [refStop, altStop] = [ref.indexOf("*"), alt.indexOf("*")];
  const losesStop = refStop >= 0 && altStop < 0;
  const gainsStop = altStop >= 0 && (refStop < 0 || altStop < refStop + Math.min(0, growth / 3));
  if (start) terms.push(start === "lost" ? "start_lost" : "start_retained_variant");
  if (losesStop) terms.push("stop_lost");
  if (gainsStop) terms.push("stop_gained");

  if (growth % 3 !== 0) terms.push("frameshift_variant");
  else if (growth !== 0) {
    const term = inFrameTerm(change);
    if (term && (start !== "lost" || term === "inframe_deletion")) terms.push(term);
  } else if (!ref.includes("X") && !alt.includes("X")) {
    if (ref === alt && !start) terms.push("synonymous_variant");
    if (ref !== alt && start !== "lost" && !losesStop && !gainsStop) terms.push("missense_variant");
  }
  return terms.length > 0 ? terms : ["coding_sequence_variant"];
}

function inFrameTerm(change: CodonChange): Consequence | undefined {
  const { refResidues: ref, altResidues: alt, refCodons, altCodons } = change;
  if (change.growth > 0) {
    const translated = throughFirstStop(alt);
    if (translated.startsWith(ref) || translated.endsWith(ref)) return "inframe_insertion";
  } else {
    const prefix = sharedPrefixLength(refCodons, altCodons);
    if (prefix + sharedSuffixLength(refCodons, altCodons, prefix) === altCodons.length) {
      return "inframe_deletion";
    }
  }
  return ref.startsWith("*") || alt.startsWith("*") ? undefined : "protein_altering_variant";
}

export function throughFirstStop(residues: string): string {
  const stop = residues.indexOf("*");
  return stop < 0 ? residues : residues.slice(0, stop + 1);
}
