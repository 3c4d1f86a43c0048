import assert from "node:assert/strict";
import { sharedCodons } from "./shared_codons.ts";
import { testLocus, TWO_EXONS } from "./test_locus.ts";

Deno.test("flags calls in one codon, even across an intron, but not neighbours or repeats of one call", async () => {
  using locus = await testLocus(TWO_EXONS);
  const shared = (
    ...edits: string[]
  ): number[] => [
    ...sharedCodons(edits.map((edit) => ({ allele: locus.allele(edit), effects: locus.effects(edit) }))),
  ];
  assert.deepEqual(shared("CA ATG {G>A}CT", "AAA T{G>C}G", "CA ATG GC{T>A}"), [0, 2]);
  assert.deepEqual(shared("GAC {A>T}G", "cag {C>A} TAC"), [0, 1]);
  assert.deepEqual(shared("CA ATG GC{T>A}", "GCT {A>C}AA", "CA ATG GCT {>CCC}"), []);
  assert.deepEqual(shared("CA ATG GC{T>A}", "CA ATG GC{T>A}"), []);
});
