import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { alleleKey } from "./alleles.ts";
import { demoPanel } from "./demo_reference.ts";
import { demoSamples, writeSampleReads } from "./demo_run.ts";
import { Haplotype } from "./haplotype.ts";
import { isPathogenic } from "./known_variant.ts";

Deno.test("every seed gives the six cases, with nothing pathogenic but what was planted", () => {
  for (let seed = 0; seed < 10; seed++) {
    const panel = demoPanel(seed);
    const samples = demoSamples(panel, seed);
    assert.deepEqual(
      samples.map(({ planted }) => planted.map(({ kind, zygosity }) => `${zygosity} ${kind}`)),
      [
        ["het splice_donor"],
        ["het frameshift"],
        ["hom nonsense"],
        ["het missense", "het nonsense"],
        ["het missense", "het missense", "het missense", "het missense"],
        [],
      ],
    );
    const pathogenic = new Set(panel.variants.filter(isPathogenic).map(({ allele }) => alleleKey(allele)));
    assert.deepEqual(
      samples.map(({ variants }) =>
        variants.filter(({ allele }) => pathogenic.has(alleleKey(allele))).length
      ),
      [1, 1, 1, 1, 0, 0],
    );
    for (const { variants, sex } of samples) {
      assert.ok(variants.length >= 100 && variants.length <= 200, `seed ${seed}: ${variants.length}`);
      for (const copy of [0, 1] as const) {
        assert.doesNotThrow(() => new Haplotype(panel.genome, variants, copy));
      }
      for (const { allele: { contig, position }, genotype } of variants) {
        assert.equal(genotype === "1", sex === "male" && contig === "chrX");
        assert.ok(
          panel.regions.some((r) => r.contig === contig && position > r.start - 50 && position <= r.end + 50),
        );
      }
    }
  }
});

Deno.test("a sample's reads are the same bytes each time, under Illumina's names", async () => {
  using dir = tempDir();
  const write = (folder: string): ReturnType<typeof writeSampleReads> => {
    const panel = demoPanel(1);
    return writeSampleReads(panel, demoSamples(panel, 1)[1], `${dir.path}/${folder}`);
  };
  const [first, again] = [await write("a"), await write("b")];
  assert.deepEqual(first.map(({ name }) => name), [
    "DEMO-02_S2_L001_R1_001.fastq.gz",
    "DEMO-02_S2_L001_R2_001.fastq.gz",
  ]);
  first.forEach(({ path }, mate) =>
    assert.deepEqual(Deno.readFileSync(path), Deno.readFileSync(again[mate].path))
  );
});
