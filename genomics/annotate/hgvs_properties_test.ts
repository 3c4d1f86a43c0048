import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Allele, TranscriptEffect } from "../../contract/effects.ts";
import { STANDARD_CODE, threeLetters, translate } from "../genes/genetic_code.ts";
import { normalise } from "../genome/normalise.ts";
import { reverseComplement } from "../genome/sequence.ts";
import { findEffects } from "./find_effects.ts";
import { type TestLocus, testLocus, TWO_EXONS } from "./test_locus.ts";

const DRAWN = TWO_EXONS.replace(/[ [\]]/g, "");
/** The offsets in `DRAWN` of the exonic bases, and which of those begin and end the CDS. */
const EXONIC = [...DRAWN.matchAll(/[A-Z]/g)].map(({ index }) => index);
const CDS_FROM = 6;
const CDS_TO = 45;

interface Edit {
  at: number;
  length: number;
  inserted: string;
}

/** Runs a check on random edits that begin within `from` to `to`, on both strands. */
async function forEdits(
  from: number,
  to: number,
  verify: (edit: Edit, effect: TranscriptEffect, locus: TestLocus, allele: Allele) => void,
): Promise<void> {
  const edits = fc.record({
    at: fc.integer({ min: from, max: to }),
    length: fc.integer({ min: 0, max: 6 }),
    inserted: fc.string({ unit: fc.constantFrom(..."ACGT"), maxLength: 6 }),
  });
  for (const strand of [1, -1] as const) {
    using locus = await testLocus(TWO_EXONS, { strand });
    const { bases, genome, genes } = locus;
    const property = fc.property(edits, (edit) => {
      const removed = bases.slice(edit.at, edit.at + edit.length);
      fc.pre(removed !== edit.inserted);
      const allele = locus.allele(`${bases.slice(0, edit.at)}{${removed}>${edit.inserted}}`);
      verify(edit, findEffects(allele, genome, genes).transcripts[0], locus, allele);
    });
    await fc.assert(property, { seed: 1, numRuns: 10_000 });
  }
}

function edited(bases: string, { at, length, inserted }: Edit): string {
  return bases.slice(0, at) + inserted + bases.slice(at + length);
}

function offsetOf(position: string): number {
  const [, star, base, intronic] = /^(\*?)(-?\d+)([+-]\d+)?$/.exec(position)!;
  const index = star ? CDS_TO + Number(base) - 1 : CDS_FROM + Number(base) - (Number(base) > 0 ? 1 : 0);
  return EXONIC[index] + Number(intronic ?? 0);
}

function parseHgvsc(hgvsc: string, bases: string): Edit {
  const [, first, last = first, kind, inserted] = /^c\.([-+*\d]+)(?:_([-+*\d]+))?([a-z]+|.>)([ACGT]*)$/.exec(
    hgvsc,
  )!;
  const [at, end] = [offsetOf(first), offsetOf(last) + 1];
  if (kind === "ins") return { at: at + 1, length: 0, inserted };
  if (kind === "dup") return { at: end, length: 0, inserted: bases.slice(at, end) };
  return {
    at,
    length: end - at,
    inserted: kind === "inv" ? reverseComplement(bases.slice(at, end)) : inserted,
  };
}

/** A pattern for the three-letter protein that a p. name predicts. */
function predicted(hgvsp: string, protein: string): RegExp {
  const [, first, last = first, rest] = /^p\.\D{3}(\d+)(?:_\D{3}(\d+))?(.*)$/.exec(hgvsp)!;
  const [before, after] = [protein.slice(0, 3 * (Number(first) - 1)), protein.slice(3 * Number(last))];
  const named = protein.slice(before.length, 3 * Number(last));
  const [, kind = "", added, tail, count] =
    /^(delins|del|ins|dup|=)?((?:[A-Z][a-z]{2})*)(?:(fs|ext)Ter(.+))?$/.exec(rest)!;
  if (count === "?") return new RegExp(`^${before}${added}((?!Ter)...)*$`);
  if (tail) {
    const stopAt = tail === "fs" ? before.length / 3 + Number(count) : protein.length / 3 + Number(count);
    return new RegExp(`^(?=${before}${added})(...){${stopAt - 1}}Ter$`);
  }
  const middle = { "=": named, dup: named + named, ins: named.slice(0, 3) + added + named.slice(3) }[kind] ??
    added;
  return new RegExp(`^${(before + middle + after).replace(/Ter.*/, "Ter")}$`);
}

Deno.test("the c. name rebuilds the changed sequence, and lies as far 3' as it can", () =>
  forEdits(EXONIC[3], EXONIC.at(-12)!, (edit, { hgvsc }, { bases }) => {
    const named = parseHgvsc(hgvsc!, bases);
    assert.equal(edited(bases, named), edited(bases, edit), hgvsc);
    if (named.length > 0 && named.inserted !== "") return;
    assert.notEqual(named.inserted[0] ?? bases[named.at], bases[named.at + named.length], hgvsc);
  }));

Deno.test("the c. name does not depend on where the record puts an indel", () =>
  forEdits(EXONIC[6], EXONIC.at(-12)!, (_edit, { hgvsc }, { genome, genes }, allele) => {
    assert.equal(findEffects(normalise(allele, genome), genome, genes).transcripts[0].hgvsc, hgvsc);
  }));

Deno.test("the p. name rebuilds the protein that the changed transcript encodes", async () => {
  const spliced = DRAWN.replace(/[a-z]/g, "").slice(CDS_FROM);
  const proteinOf = (bases: string): string =>
    threeLetters(translate(bases, STANDARD_CODE).replace(/\*.*/, "*"));
  for (const [from, to] of [[CDS_FROM + 3, CDS_FROM + 20], [CDS_FROM + 28, CDS_TO - 1]]) {
    await forEdits(EXONIC[from], EXONIC[to], (edit, { hgvsc, hgvsp }) => {
      if (hgvsp === undefined) return assert.match(hgvsc!, /[*+]|39dup/, "it must reach past the CDS");
      const changed = edited(spliced, { ...edit, at: EXONIC.indexOf(edit.at) - CDS_FROM });
      assert.match(proteinOf(changed), predicted(hgvsp, proteinOf(spliced)), `${hgvsc} ${hgvsp}`);
    });
  }
});
