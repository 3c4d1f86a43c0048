import assert from "node:assert/strict";
import { Random } from "../simulate/random.ts";
import { ErrorModel } from "./error_model.ts";
import { judge } from "./judge.ts";
import type { Observation, Site } from "./observation.ts";
import { surprise } from "./surprise.ts";

const DEPTH = 5000;
const CHANGES = ["C>A", "C>G", "C>T"];
const sites = (...counts: number[]): Site[] =>
  CHANGES.map((change, index) => ({ change, alt: [counts[index], 0], depth: [DEPTH, 0] }));

/** Errors of 0.04% for each wrong base that vary by position, and C>T damage of 0.4%. */
function background(random: Random): Site[][] {
  const count = (mean: number): number => Math.max(0, Math.round(random.normal(mean, Math.sqrt(mean))));
  return Array.from({ length: 600 }, () => {
    const errors = 2 * Math.exp(random.normal(-0.32, 0.8));
    return sites(count(errors), count(errors), count(errors + 20 * Math.exp(random.normal(0, 0.3))));
  });
}
const model = new ErrorModel(background(new Random("errors")));

/** The filters of the substitution with the given index, whose fragments are spread as `changes` says. */
function filters(
  position: Site[],
  index: number,
  changes: Partial<NonNullable<Observation["snv"]>> & { forward?: number } = {},
  by = model,
) {
  const [site, alt] = [position[index], position[index].alt[0]];
  const { forward = alt / 2, quality = [36, 36] } = changes;
  const allele = { contig: "chr1", position: 9, ref: "C", alt: site.change[2] };
  const observation: Observation = {
    candidate: { key: "", allele, edit: { start: 9, end: 10, bases: allele.alt }, reach: 9, errorRate: 40 },
    support: {
      ...{ ref: DEPTH - alt, alt, other: 0, baseQuality: quality[0] * alt, splitReads: 0 },
      altStrands: [forward, alt - forward],
      restStrands: [DEPTH / 2 - forward, DEPTH / 2 - alt + forward],
    },
    snv: { site, position, quality, nearEnd: [0.07, 0.07], differences: [1.3, 0.3], ...changes },
  };
  return judge(observation, by, { minVaf: 0.005, assay: "capture" })?.filters.join(";");
}

Deno.test("one count passes or not by its substitution and its position", () => {
  assert.equal(filters(sites(80, 1, 20), 0), "");
  assert.equal(filters(sites(1, 1, 80), 2), "LowQuality;Damage");
  assert.equal(filters(sites(80, 45, 70), 0), "LowQuality");
  assert.equal(filters(sites(1, 1, 30), 2), undefined);
});

Deno.test("another variant, at the position or elsewhere, does not hide a call", () => {
  assert.equal(filters(sites(50, 2000, 20), 0), "");
  const crowded = new ErrorModel([...background(new Random("errors")), ...Array(30).fill(sites(60, 1, 20))]);
  assert.equal(filters(sites(50, 1, 20), 0, {}, crowded), "");
});

Deno.test("a doubtful call is kept with its reason", () => {
  const common = sites(150, 1, 20);
  assert.equal(filters(common, 0, { forward: 146 }), "StrandBias");
  assert.equal(filters(common, 0, { quality: [18, 20] }), "LowBaseQuality");
  assert.equal(filters(common, 0, { quality: [26, 36] }), "LowBaseQuality");
  assert.equal(filters(common, 0, { nearEnd: [0.95, 0.07] }), "ReadEnd");
  assert.equal(filters(common, 0, { differences: [7, 0.3] }), "Misaligned");
  assert.equal(filters(common, 0, { homopolymerRate: 18 }), "LowQuality;Slippage");
  assert.match(filters(sites(23, 0, 15), 0)!, /LowFraction/);
});

Deno.test("without spread, surprise is the Poisson tail, and it grows with the count", () => {
  assert.ok(Math.abs(surprise(3, { expected: 0.1, spread: 0 }) - -10 * Math.log10(1.5465e-4)) < 0.01);
  assert.ok(Math.abs(surprise(130, { expected: 100, spread: 0 }) - -10 * Math.log10(0.002282)) < 0.05);
  const values = [1, 5, 20, 100, 5000, 100_000].map((count) => surprise(count, { expected: 2, spread: 0.8 }));
  assert.deepEqual(values, values.toSorted((a, b) => a - b));
  assert.ok(values.every(Number.isFinite));
});

Deno.test("the variants of a small panel are not learnt as its errors", () => {
  for (const [positions, variants, alt] of [[10, 2, 2500], [12, 3, 250], [20, 4, 5000], [30, 6, 150]]) {
    const quiet = background(new Random("errors")).slice(0, positions - variants);
    const small = new ErrorModel([...quiet, ...Array(variants).fill(sites(alt, 1, 20))]);
    assert.equal(filters(sites(alt, 1, 20), 0, {}, small), "", `${variants} of ${positions}`);
    assert.equal(filters(sites(100, 1, 20), 0, {}, small), "", `2% beside ${variants} of ${positions}`);
  }
});
