import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inputFile } from "../formats/input_file.ts";
import { measureCalling } from "../simulate/cnv/measure_calling.ts";
import { type CountOptions, simulateCounts } from "../simulate/cnv/simulate_counts.ts";
import { Random } from "../simulate/random.ts";
import { assessMatrix, type CnvOptions, type SampleCnvs } from "./assess_matrix.ts";
import { logBetaBinomial, logGamma } from "./beta_binomial.ts";
import { type CountMatrix, readCountMatrix } from "./count_matrix.ts";
import { chromosomeOf } from "./sex_chromosomes.ts";

function simulate(options: Partial<CountOptions> = {}): CountMatrix {
  return simulateCounts({ random: new Random("cnv"), samples: 6, genes: 16, depth: 300, ...options });
}

function assess(matrix: CountMatrix, options: CnvOptions = {}): Promise<SampleCnvs[]> {
  return Array.fromAsync(assessMatrix(matrix, options));
}

/** Each sample's sure calls, as `copies x targets`. */
function strong(results: SampleCnvs[]): string[] {
  return results.map(({ calls }) =>
    calls.filter(({ bayesFactor }) => bayesFactor! >= 5).map((cnv) => `${cnv.copyNumber}x${cnv.binCount}`)
      .join()
  );
}

Deno.test("the beta-binomial's chances sum to one, around the expected split", () => {
  const chances = Array.from(
    { length: 61 },
    (_, own) =>
      Math.exp(
        logGamma(61) - logGamma(own + 1) - logGamma(61 - own) + logBetaBinomial(own, 60 - own, 0.25, 0.04),
      ),
  );
  assert.ok(Math.abs(chances.reduce((a, b) => a + b) - 1) < 1e-7);
  assert.ok(Math.abs(chances.reduce((sum, chance, own) => sum + chance * own, 0) - 12) < 1e-6);
});

Deno.test("finds 95% of single-exon deletions at 200x, with at most one false call a sample", () => {
  const measured = measureCalling({
    seed: "test",
    runs: 20,
    samples: 8,
    genes: 30,
    planted: { exons: 1, copies: 1 },
  });
  assert.ok(measured.recall >= 0.95 && measured.falsePerSample <= 1, JSON.stringify(measured));
});

Deno.test("tells each copy number, from none to an amplification", async () => {
  const copies = [0, 1, 2, 3, 4, 12];
  const results = await assess(
    simulate({ copies: (sample, bin) => Math.floor(bin / 12) === sample ? copies[sample] : 2 }),
  );
  assert.deepEqual(strong(results).slice(0, 5), ["0x12", "1x12", "", "3x12", "4x12"]);
  assert.ok(Math.abs(results[5].calls[0].readRatio! - 6) < 0.5);
  assert.equal(results[0].calls[0].dosageClass, null);
});

Deno.test("a loss that most samples share is found in them, and is no gain in the others", async () => {
  for (const copies of [0, 1]) {
    const results = await assess(
      simulate({ samples: 5, copies: (sample, bin) => sample < 3 && bin >= 14 && bin < 18 ? copies : 2 }),
    );
    assert.deepEqual(strong(results), [...Array(3).fill(`${copies}x4`), "", ""]);
    assert.match(
      results[0].calls.find(({ binCount }) => binCount === 4)!.notes.join(),
      /Also in 2 of the 4 other/,
    );
  }
});

Deno.test("sex is no CNV, with or without Y, and a loss on X is found in either sex", async () => {
  for (const hasY of [false, true]) {
    for (const males of [0, 1, 3, 5, 6]) {
      const results = await assess(simulate({
        contigOf: (gene) => gene < 12 ? `chr${gene + 1}` : gene === 15 && hasY ? "chrY" : "chrX",
        copies(sample, bin, { contig }) {
          const normal = contig === "chrY"
            ? Number(sample < males)
            : contig === "chrX" && sample < males
            ? 1
            : 2;
          return (sample === 0 && bin >= 146 && bin < 149 || sample === 5 && bin >= 158 && bin < 161)
            ? normal - 1
            : normal;
        },
      }));
      const label = `${males} males, Y ${hasY}`;
      assert.deepEqual(strong(results), [
        males > 0 ? "0x3" : "1x3",
        "",
        "",
        "",
        "",
        males > 5 ? "0x3" : "1x3",
      ], label);
      for (const [sample, { assessment }] of results.entries()) {
        assert.notEqual(assessment.inferredSex, sample < males ? "female" : "male", label);
        assert.equal(/sex/.test(assessment.warnings.join()), !hasY || males === 0, label);
      }
    }
  }
});

Deno.test("reads from X on a few look-alike targets of Y do not make a run of females male", async () => {
  for (const males of [0, 2]) {
    const results = await assess(simulate({
      contigOf: (gene) => gene < 12 ? `chr${gene + 1}` : gene === 15 ? "chrY" : "chrX",
      copies(sample, bin, { contig }) {
        if (contig === "chrY") return Number(sample < males) + (bin < 182 ? 0.6 : 0);
        return contig === "chrX" && (sample < males || sample === 5 && bin >= 158 && bin < 161) ? 1 : 2;
      },
    }));
    assert.ok(results.slice(males).every(({ assessment }) => assessment.inferredSex !== "male"));
    assert.equal(strong(results)[5], "1x3");
  }
});

Deno.test("the pseudoautosomal regions count as autosomal, by the assembly", () => {
  const at = (contig: string, start: number, assembly: string): string =>
    chromosomeOf({ contig, start, end: start + 100 }, assembly);
  assert.deepEqual(
    [
      at("chrX", 630_000, "GRCh38"),
      at("X", 2_750_000, "GRCh38"),
      at("X", 2_750_000, "GRCh37"),
      at("chrY", 630_000, "GRCh38"),
      at("chrX", 100, "demo"),
    ],
    ["autosome", "autosome", "X", "other", "X"],
  );
});

Deno.test("a noisy sample and an empty one are set aside, and change nothing for the others", async () => {
  const matrix = simulate({ samples: 7 });
  const random = new Random("noise");
  const [noisy, empty, ...rest] = matrix.samples;
  noisy.counts = noisy.counts.map((count) => Math.round(count * Math.exp(random.normal(0, 0.5))));
  empty.counts.fill(0);
  const [first, second, ...others] = await assess(matrix);
  assert.match(first.assessment.reason!, /outlier/);
  assert.match(second.assessment.reason!, /too few reads/);
  assert.deepEqual([first.assessment.assessed, second.assessment.assessed], [false, false]);
  const alone = await assess({ ...matrix, samples: rest });
  assert.deepEqual(others.map(({ targets }) => targets), alone.map(({ targets }) => targets));
  assert.match(others[0].assessment.warnings.join(), /2 other samples could not serve/);
});

Deno.test("what could not be seen is said: an uncovered target, a shallow run, too few samples", async () => {
  const matrix = simulate();
  for (const { counts } of matrix.samples) counts[30] = 0;
  const [{ assessment, targets }] = await assess(matrix);
  assert.ok(assessment.assessed);
  assert.equal(assessment.unassessed.find(({ label }) => label === "G2_ex7")?.reason, "Too few reads");
  assert.deepEqual([targets[30].readRatio, targets[30].assessed], [null, false]);
  const outside = targets.filter(({ readRatio, low, high }) => readRatio! < low! || readRatio! > high!);
  assert.ok(outside.length <= 0.04 * targets.length);

  const reasons = async (options: Partial<CountOptions>): Promise<string> =>
    (await assess(simulate(options)))[0].assessment.reason!;
  assert.match(await reasons({ depth: 30, overdispersion: 0.4 }), /too low or too uneven/);
  assert.match(await reasons({ samples: 2 }), /needs 2 other usable samples/);
});

dataTest("real exomes: RHD is lost in Exome1, and GSTM1 in Exome2 and Exome3", async () => {
  const matrix = await readCountMatrix(inputFile(publicData("cnv/exomedepth.counts.hg19.tsv.gz")));
  const results = await assess(matrix, { assembly: "GRCh37" });
  const lost = (start: number, end: number): string[] =>
    results.filter(({ calls }) =>
      calls.some((cnv) => cnv.copyNumber === 0 && cnv.start <= start && cnv.end >= end)
    )
      .map(({ name }) => name);
  assert.deepEqual(lost(25_599_041, 25_655_628), ["Exome1"]);
  assert.deepEqual(lost(110_230_474, 110_236_367), ["Exome2", "Exome3"]);
});

dataTest("a real panel: SAMPLE1 has three copies of ATM E62-E63, and SAMPLE5 is an outlier", async () => {
  const results = await assess(await readCountMatrix(inputFile(publicData("cnv/panel.counts.hg19.tsv"))));
  const { calls } = results[0];
  assert.equal(calls.find(({ coordinates }) => coordinates === "11:108235778-108236266")?.copyNumber, 3);
  assert.ok(calls.length <= 6);
  assert.deepEqual(results.filter(({ assessment }) => !assessment.assessed).map(({ name }) => name), [
    "SAMPLE5",
  ]);
});
