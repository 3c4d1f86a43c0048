import type { AnnotatedCall } from "../../contract/calls.ts";
import { residueRange, sharedCodons } from "../annotate/shared_codons.ts";

/** More than twice the longest human intron. */
const MAX_CODON_SPAN = 2_500_000;

interface Codons {
  transcript: string;
  first: number;
  last: number;
}

/**
 * Flags calls that share a codon, in a stream sorted by position. An intron can split a codon and put any number
 * of calls between its two parts, so each transcript's latest coding calls wait while the others pass.
 */
export class CodonWindow {
  #held: AnnotatedCall[] = [];

  /** Returns the calls whose flag is final. */
  add(calls: AnnotatedCall[]): AnnotatedCall[] {
    const all = [...this.#held, ...calls];
    const coding = all.map((call) => ({ call, codons: codonsOf(call) })).filter(({ codons }) =>
      codons.length > 0
    );
    const shared = sharedCodons(
      coding.map(({ call }) => ({ allele: call.allele, effects: call.annotation! })),
    );
    for (const index of shared) coding[index].call.sharesCodon = true;

    const latest = new Map<string, Codons>();
    for (const { codons } of coding) for (const range of codons) latest.set(range.transcript, range);
    const head = all.at(-1)?.allele;
    this.#held = coding.filter(({ call: { allele }, codons }) =>
      allele.contig === head?.contig && head.position - allele.position <= MAX_CODON_SPAN &&
      codons.some((range) => touch(range, latest.get(range.transcript)!))
    ).map(({ call }) => call);
    const held = new Set(this.#held);
    return all.filter((call) => !held.has(call));
  }

  finish(): AnnotatedCall[] {
    return this.#held.splice(0);
  }
}

function codonsOf({ annotation }: AnnotatedCall): Codons[] {
  const codons: Codons[] = [];
  for (const { transcript, proteinPosition } of annotation?.transcripts ?? []) {
    if (proteinPosition === undefined) continue;
    const [a, b] = residueRange(proteinPosition);
    if (!Number.isNaN(a)) codons.push({ transcript, first: Math.min(a, b), last: Math.max(a, b) });
  }
  return codons;
}

/** Neighbouring codons count, because an indel sorts by its padding base, one before the bases that it changes. */
function touch(a: Codons, b: Codons): boolean {
  return a.first <= b.last + 1 && b.first <= a.last + 1;
}
