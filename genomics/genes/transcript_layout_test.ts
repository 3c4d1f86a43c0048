import assert from "node:assert/strict";
import { testLocus } from "../annotate/test_locus.ts";
import { codingSequenceOf } from "./coding_sequence.ts";
import { cdsLength } from "./transcript.ts";
import { layoutOf } from "./transcript_layout.ts";

Deno.test("gives the CDS length and the protein on either strand, with a codon split by an intron", async () => {
  for (const strand of [1, -1] as const) {
    using locus = await testLocus("cc GG [ATG T gtag GG TAA] CC tt", { strand });
    const [transcript] = locus.genes.transcriptsOf("GENE");
    const layout = layoutOf(transcript);
    assert.equal(cdsLength(transcript), 9);
    assert.equal(codingSequenceOf(layout, locus.genome).protein, "MW*");
  }
});
