import assert from "node:assert/strict";
import type { LengthCounts, MicrosatelliteProfile, MsiScore } from "../../contract/biomarker_results.ts";
import { Random } from "../simulate/random.ts";
import { inheritedLengths, planMicrosatellites, tumourLengths } from "../simulate/repeats/microsatellites.ts";
import { slipped } from "../simulate/repeats/stutter.ts";
import { compareLengths } from "./compare_lengths.ts";
import { baselineControl, type MsiControl, normalControl } from "./msi_control.ts";
import { scoreMsi } from "./score_msi.ts";

function score(tumour: MicrosatelliteProfile, control: MsiControl): MsiScore {
  const { result } = scoreMsi(tumour, control);
  assert.ok(result.status === "scored", JSON.stringify(result));
  return result;
}

function uniform(sample: string, count: number, lengths: LengthCounts): MicrosatelliteProfile {
  const sites = Array.from(
    { length: count },
    (_, at) => ({ contig: "1", start: 100 * at, end: 100 * at + 14, unit: "A", lengths }),
  );
  return { sample, assembly: "GRCh38", sites };
}

Deno.test("stable and unstable tumours do not overlap, whatever their purity, depth and stutter", () => {
  const random = new Random("cohort");
  const sites = planMicrosatellites(
    Array.from({ length: 60 }, (_, at) => ({ contig: "1", start: 1000 * at })),
    random,
  );
  function sequence(normal: number[][], tumour = normal, purity = 0): MicrosatelliteProfile {
    const [depth, stutter] = [random.logBetween(100, 600), random.between(0.7, 1.4)];
    const measured = sites.map(({ contig, start, unit }, at) => {
      const lengths: LengthCounts = {};
      for (let read = 0; read < depth; read++) {
        const units = random.pick((random.chance(purity) ? tumour : normal)[at]);
        const length = unit.length * slipped(units, unit.length, stutter, random);
        lengths[length] = (lengths[length] ?? 0) + 1;
      }
      return { contig, start, end: start, unit, lengths };
    });
    return { sample: "S", assembly: "GRCh38", sites: measured };
  }
  const baseline = baselineControl(
    Array.from({ length: 10 }, () => sequence(inheritedLengths(sites, random))),
  );
  for (let person = 0; person < 20; person++) {
    const inherited = inheritedLengths(sites, random);
    const unstable = person % 2 === 0;
    const tumour = sequence(inherited, tumourLengths(inherited, unstable, random), random.between(0.2, 0.95));
    for (const control of [normalControl(sequence(inherited)), baseline]) {
      const { verdict, percent } = score(tumour, control);
      assert.equal(verdict, unstable ? "unstable" : "stable", `${person}, ${control.against}: ${percent}%`);
    }
  }
});

Deno.test("a new length is unstable; a lost allele, doubled stutter or a few stray reads are not", () => {
  const unstable = (lengths: LengthCounts, control: LengthCounts): boolean =>
    compareLengths({ unit: "A", lengths }, control).unstable;
  assert.ok(unstable({ 16: 20, 19: 15, 20: 65 }, { 19: 20, 20: 80 }));
  assert.ok(unstable({ 20: 80, 23: 20 }, { 20: 100 }));
  assert.ok(!unstable({ 17: 1000, 18: 4000 }, { 17: 500, 18: 2000, 19: 500, 20: 2000 }));
  assert.ok(!unstable({ 18: 1200, 19: 3000, 20: 5800 }, { 18: 300, 19: 1500, 20: 8200 }));
  assert.ok(!unstable({ 15: 3, 20: 27 }, { 20: 30 }));
});

Deno.test("a site at which the baseline's samples differ is not scored", () => {
  const profiles = ["A", "B", "C"].map((name) => uniform(name, 21, { 15: 100 }));
  profiles[0].sites[0].lengths = { 12: 50, 15: 50 };
  assert.equal(score(uniform("T", 21, { 15: 100 }), baselineControl(profiles)).sites, 20);
});

Deno.test("too few sites, reads or controls give a reason and no number", () => {
  const good = uniform("N", 20, { 15: 30 });
  const shallow = uniform("S", 20, { 15: 29 });
  const cases: [MicrosatelliteProfile, MsiControl, RegExp][] = [
    [uniform("T", 19, { 15: 100 }), normalControl(good), /too small for MSI: it has 19 microsatellites/],
    [shallow, normalControl(good), /Too few reads for MSI.* 0 of the panel's 20/],
    [good, normalControl(shallow), /tumour and S share 0/],
    [good, baselineControl([good, good]), /baseline has 2 other samples, and needs 3/],
    [good, baselineControl([good, good, shallow]), /uniform at 0 of/],
    [good, normalControl({ ...good, assembly: "GRCh37" }), /on GRCh37/],
  ];
  for (const [tumour, control, reason] of cases) {
    const { result, sites } = scoreMsi(tumour, control);
    assert.match(result.status === "no_result" ? result.reason : "", reason);
    assert.deepEqual(sites, []);
  }
  assert.equal(score(good, normalControl(good)).percent, 0);
});
