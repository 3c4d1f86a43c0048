// Accuracy of the 16S analysis: deno run -A bench/microbiome.ts [PAIRS] [SEEDS]
import { composition } from "../contract/composition.ts";
import { inputFile } from "../genomics/formats/input_file.ts";
import { analyseMicrobiome, describeMicrobiome } from "../genomics/microbiome/analyse_microbiome.ts";
import { shannon } from "../genomics/microbiome/indices.ts";
import { scoreMock } from "../genomics/microbiome/score_mock.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import {
  DEMO_STOOLS,
  stoolCommunity,
  writeDemoTaxonomy,
  writeStoolReads,
} from "../genomics/simulate/microbiome/demo_microbiome.ts";
import { publicData } from "../tests/support/public_data.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

const [pairs = 20_000, seeds = 3] = Deno.args.map(Number);
using dir = tempDir();
const out = `${dir.path}/out`;
const sequences = (): string => Deno.readTextFileSync(`${out}/sequences.fasta`);

const rdp = await buildReference({
  out: `${dir.path}/rdp`,
  taxonomy: inputFile(publicData("reads/16s/rdp_train_set_16.fa.gz")),
});
const [r1, r2] = [1, 2].map((read) =>
  inputFile(publicData(`reads/16s/Mock_S280_L001_R${read}_001.fastq.gz`))
);
for (const [name, files] of Object.entries({ "Mock, pairs": { r1, r2 }, "Mock, first reads": { r1 } })) {
  const metrics = await analyseMicrobiome({
    name,
    lanes: [{ lane: "", ...files }],
    reference: rdp,
    out,
    threads: 1,
  });
  const score = scoreMock(sequences(), Deno.readTextFileSync(publicData("reads/16s/HMP_MOCK.v35.fasta")));
  console.log(`${name}: ${describeMicrobiome(metrics)}`, score);
  console.log(composition(metrics.taxa, "genus").map(({ name }) => name).join(", "));
}

for (let seed = 1; seed <= seeds; seed++) {
  const stool = { ...DEMO_STOOLS[seed % 3], pairs };
  const reference = await buildReference({
    out: `${dir.path}/ref`,
    taxonomy: await writeDemoTaxonomy(dir.path, seed),
  });
  const [r1, r2] = await writeStoolReads(stool, dir.path, seed);
  const { summary, taxa } = await analyseMicrobiome({
    name: stool.name,
    lanes: [{ lane: "", r1, r2 }],
    reference,
    out,
    threads: 1,
  });
  const truth = stoolCommunity(stool, seed).filter(({ genus, weight }) =>
    weight > 0 && genus !== "Chloroplast"
  );
  const total = truth.reduce((sum, { weight }) => sum + weight, 0);
  const found = new Map(composition(taxa, "genus").map(({ name, fraction }) => [name, fraction]));
  const errors = [...Map.groupBy(truth, ({ genus }) => genus)].map(([genus, strains]) =>
    Math.abs((found.get(genus) ?? 0) - strains.reduce((sum, { weight }) => sum + weight, 0) / total)
  );
  const score = scoreMock(
    sequences(),
    truth.map(({ bases }, index) => `>strain${index}\n${bases}\n`).join(""),
  );
  console.log(
    `Seed ${seed}: ${
      score.species - score.missed.length
    } of ${score.species} strains, ${score.spurious} spurious, ` +
      `genera off by at most ${(100 * Math.max(...errors)).toFixed(2)} points, ` +
      `Shannon ${summary.shannon.toFixed(2)} for ${shannon(truth.map(({ weight }) => weight)).toFixed(2)}`,
  );
}
