import assert from "node:assert/strict";
import { DEMO_CONTIGS, DEMO_GENES } from "./demo_genes.ts";
import { aminoAcid, onStrand } from "./dna.ts";
import { Random } from "./random.ts";
import { simulateGenome } from "./simulate_genome.ts";

Deno.test("every transcript has an open reading frame, UTRs and GT-AG introns, whatever the seed", () => {
  for (let seed = 0; seed < 8; seed++) {
    const random = new Random(seed);
    const { genome, genes } = simulateGenome({ contigs: DEMO_CONTIGS, plans: DEMO_GENES, random });
    assert.deepEqual(genome.contigs, DEMO_CONTIGS);
    for (const { contig, strand, transcripts } of genes) {
      const read = (start: number, end: number): string => onStrand(genome.bases(contig, start, end), strand);
      for (const { exons, cds } of transcripts) {
        const frame = cds.map(({ start, end }) => read(start, end)).join("");
        assert.equal(frame.length % 3, 0);
        assert.match(frame.match(/.../g)!.map(aminoAcid).join(""), /^M[^*]{100,}\*$/);
        assert.match(
          exons.map(({ start, end }) => read(start, end)).join(""),
          new RegExp(`.{70}${frame}.{200}`),
        );
        const ordered = exons.toSorted((a, b) => a.start - b.start);
        for (let i = 1; i < ordered.length; i++) {
          assert.match(read(ordered[i - 1].end + 1, ordered[i].start - 1), /^GT.*AG$/);
        }
      }
    }
  }
});

Deno.test("only a gene planned inside another overlaps it", () => {
  const { genes } = simulateGenome({ contigs: DEMO_CONTIGS, plans: DEMO_GENES, random: new Random(1) });
  const overlaps = genes.flatMap((a, index) =>
    genes.slice(index + 1).filter((b) => a.contig === b.contig && a.start <= b.end && b.start <= a.end)
      .map((b) => [a.symbol, b.symbol])
  );
  assert.deepEqual(overlaps, [["SHAM2", "FABL2"]]);
});

Deno.test("a gene that does not fit its contig is refused", () => {
  const contigs = [{ name: "chr1", length: 6000 }];
  assert.throws(
    () => simulateGenome({ contigs, plans: DEMO_GENES.slice(0, 1), random: new Random(1) }),
    /No room for MOCK1 on chr1/,
  );
});
