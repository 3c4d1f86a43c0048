import assert from "node:assert/strict";
import { memoryGenome } from "../simulate/memory_genome.ts";
import { Random } from "../simulate/random.ts";
import { findMicrosatellites } from "./find_microsatellites.ts";

const random = new Random(1);
const [LEFT, RIGHT] = [`${random.bases(199)}G`, `G${random.bases(199)}`];

function find(bases: string, ...regions: [number, number][]): string[] {
  const genome = memoryGenome(new Map([["1", bases]]));
  return findMicrosatellites(genome, regions.map(([start, end]) => ({ contig: "1", start, end })))
    .map(({ start, end, unit }) => `${start}-${end} ${unit}`);
}

Deno.test("a repeat is found whole and once, wherever the targets cut it", () => {
  for (const [unit, length] of [["A", 10], ["T", 60], ["CA", 15], ["CAT", 20], ["AATC", 24]] as const) {
    const bases = LEFT + unit.repeat(60).slice(0, length) + RIGHT;
    const expected = [`201-${200 + length} ${unit}`];
    for (let at = 200; at < 200 + length; at++) assert.deepEqual(find(bases, [at, at + 1]), expected);
    assert.deepEqual(find(bases, [100, 203], [206, 300]), expected);
    assert.deepEqual(find(bases, [100, 200], [200 + length, 300]), []);
  }
});

Deno.test("a repeat that is too short, too long, or without flanks of its own is left out", () => {
  for (const repeat of ["A".repeat(9), "CA".repeat(6), "A".repeat(61), "CA".repeat(100)]) {
    assert.deepEqual(find(LEFT + repeat + RIGHT, [0, 400]), [], repeat);
  }
  const run = "A".repeat(15);
  assert.deepEqual(find(`CG${run}${RIGHT}`, [0, 100]), []);
  assert.deepEqual(find(LEFT + run + LEFT.slice(-10) + RIGHT, [0, 400]), []);
});
