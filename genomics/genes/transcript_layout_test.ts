import assert from "node:assert/strict";
import { testLocus } from "../annotate/test_locus.ts";
import { codingSequenceOf } from "./coding_sequence.ts";
import { cdsLength } from "./transcript.ts";
import { layoutOf } from "./transcript_layout.ts";

Deno.test("gives the CDS length, the protein and each codon's positions on either strand", async () => {
  for (const [strand, splitCodon] of [[1, [8, 13, 14]], [-1, [14, 9, 8]]] as const) {
    using locus = await testLocus("cc GG [ATG T gtag GG TAA] CC tt", { strand });
    const [transcript] = locus.genes.transcriptsOf("GENE");
    const layout = layoutOf(transcript);
    assert.equal(cdsLength(transcript), 9);
    assert.equal(codingSequenceOf(layout, locus.genome).protein, "MW*");
    assert.deepEqual(layout.codonPositions(2), splitCodon);
    assert.deepEqual(layout.codonPositions(4), []);
  }
});
