import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { composition } from "../../contract/composition.ts";
import { MicrobiomeMetrics } from "../../contract/microbiome_metrics.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { buildReference } from "../reference/build_reference.ts";
import { simulateAmplicons } from "../simulate/microbiome/amplicon_reads.ts";
import { writeDemoTaxonomy } from "../simulate/microbiome/demo_microbiome.ts";
import { simulateStrains } from "../simulate/microbiome/taxonomy.ts";
import { Random } from "../simulate/random.ts";
import { analyseMicrobiome } from "./analyse_microbiome.ts";
import { scoreMock } from "./score_mock.ts";

const strain = (genus, weight) => ({
  bases: simulateStrains(1).find(({ lineage }) => lineage.at(-1) === genus).bases,
  weight,
});
const MICROBES = [
  strain("Prevotella", 40),
  strain("Blautia", 30),
  strain("Bacteroides", 20),
  strain("Escherichia", 10),
];
const STRAY = { bases: new Random(2).bases(253), weight: 10 };

Deno.test("simulated communities", async (t) => {
  using dir = tempDir();
  const reference = await buildReference({
    out: `${dir.path}/ref`,
    taxonomy: await writeDemoTaxonomy(dir.path, 1),
  });
  const out = `${dir.path}/out`;
  async function lane(name, options) {
    const [r1, r2] = [1, 2].map((read) => `${dir.path}/${name}_R${read}.fastq.gz`);
    await simulateAmplicons({
      community: MICROBES,
      pairs: 700,
      r1,
      r2,
      random: new Random(name),
      ...options,
    });
    return { r1: inputFile(r1), r2: inputFile(r2) };
  }
  const analyse = (lanes, threads = 1) => analyseMicrobiome({ name: "S", lanes, reference, out, threads });
  const read = (name) => Deno.readTextFileSync(`${out}/${name}`);
  const sequences = () => read("sequences.fasta").match(/^[ACGT]+$/gm);
  const truth = (length) => MICROBES.map(({ bases }) => bases.slice(0, length));

  await t.step("two lanes give the true sequences and shares, and every read is accounted for", async () => {
    const community = [...MICROBES, STRAY, strain("Chloroplast", 10)];
    const lanes = [
      await lane("a", { community, chimeraRate: 0.2 }),
      await lane("b", { community, chimeraRate: 0.2 }),
    ];
    const { summary, losses, taxa, reads } = MicrobiomeMetrics.parse(await analyse(lanes));
    assert.deepEqual(sequences(), truth());
    assert.deepEqual(reads, { lanes: 2, merged: true, cutTo: null, primers: ["515F", "805R/806R"] });
    for (const [index, { name, fraction }] of composition(taxa, "genus").entries()) {
      assert.ok(Math.abs(fraction - MICROBES[index].weight / 100) < 0.05, `${name} ${fraction}`);
    }
    assert.equal(summary.enterotype, "Prevotella");
    assert.equal(losses.reduce((sum, { reads }) => sum + reads, summary.readsAfterAnalysis), 1400);
    const lost = Object.fromEntries(losses.map(({ reason, reads }) => [reason, reads]));
    assert.ok(lost.chimeric > 50 && lost.not16s > 50 && lost.host > 50, JSON.stringify(lost));
    assert.match(
      read("taxa.csv"),
      /^domain,.*,genus,reads,fraction\nBacteria,Bacteroidota,.*,Prevotella,\d+,0\.\d+\n/,
    );

    const first = ["sequences.csv", "read_counts.csv"].map(read);
    await analyse(lanes.toReversed(), 2);
    assert.deepEqual(
      ["sequences.csv", "read_counts.csv"].map(read),
      first,
      "whatever the lanes' order and the threads",
    );
  });

  await t.step("amplicons read both ways and without primers give the same sequences", async () => {
    const { reads } = await analyse([
      await lane("c", { withPrimers: false, bothWays: true, readLength: 300 }),
    ]);
    assert.deepEqual([sequences(), reads.primers], [truth(), []]);
  });

  await t.step(
    "single reads are cut to one length, and so are the first of pairs that do not overlap",
    async () => {
      const { r1, r2 } = await lane("d", { readLength: 140 });
      for (const [lanes, warned] of [[[{ r1 }], false], [[{ r1, r2 }], true]]) {
        const { reads, warnings } = await analyse(lanes);
        assert.deepEqual([sequences(), reads.merged, reads.cutTo], [truth(100), false, 100]);
        assert.equal(/of the pairs overlap/.test(warnings.join()), warned);
      }
    },
  );

  await t.step(
    "too few reads, or reads of another kind, give a reason and leave the earlier result",
    async () => {
      const before = [readdirSync(out), read("metrics.json")];
      for (
        const [options, reason] of [
          [{ pairs: 499 }, /S has too few reads .*: it has 499, and at least 500/],
          [{ community: [STRAY] }, /are not 16S amplicons: 0 of the \d+/],
          [{ community: [{ bases: "ACGT", weight: 1 }] }, /too short for 16S/],
          [{ noise: 25 }, /too few reads .* of 700 are usable \(low quality: \d+/],
          [{ community: [strain("Chloroplast", 1)] }, /0 of 700 are usable \(chloroplast/],
        ]
      ) {
        await assert.rejects(analyse([await lane("e", options)]), { name: "InputError", message: reason });
        assert.match(read("run.log"), reason);
        assert.deepEqual([readdirSync(out), read("metrics.json")], before);
      }
    },
  );
});

dataTest("the real mock community gives 20 of its 21 species, and human reads are refused", async () => {
  using dir = tempDir();
  const file = (name) => inputFile(publicData(`reads/${name}`));
  const reference = await buildReference({
    out: `${dir.path}/ref`,
    taxonomy: file("16s/rdp_train_set_16.fa.gz"),
  });
  const analyse = (pattern) => {
    const [r1, r2] = ["R1", "R2"].map((read) => file(pattern.replace("*", read)));
    return analyseMicrobiome({ name: "S", lanes: [{ r1, r2 }], reference, out: dir.path, threads: 1 });
  };
  const { taxa } = await analyse("16s/Mock_S280_L001_*_001.fastq.gz");
  const { species, missed, spurious } = scoreMock(
    Deno.readTextFileSync(`${dir.path}/sequences.fasta`),
    Deno.readTextFileSync(publicData("reads/16s/HMP_MOCK.v35.fasta")),
  );
  assert.ok(species === 21 && missed.length <= 1 && spurious <= 1, `missed ${missed}, ${spurious} spurious`);
  const genera = composition(taxa, "genus").map(({ name }) => name);
  for (const genus of ["Staphylococcus", "Helicobacter", "Deinococcus", "Bacteroides"]) {
    assert.ok(genera.includes(genus), genus);
  }
  await assert.rejects(
    analyse("na12878-exome/NA12878_exome_*.fastq.gz"),
    /not 16S amplicons|too short for 16S/,
  );
});
