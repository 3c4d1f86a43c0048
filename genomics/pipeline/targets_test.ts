import assert from "node:assert/strict";
import * as fc from "fast-check";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { loadTargets, mergeTargets } from "./targets.ts";

const contigs = [{ name: "chrM", length: 100 }, { name: "chr1", length: 300 }];

async function load(bed: string) {
  using dir = tempDir();
  return await loadTargets(inputFile(dir.write("panel.bed", bed)), { manifest: { contigs } });
}

Deno.test("takes the reference's names and order, and warns of what lies outside it", async () => {
  const { targets, warnings } = await load("1 10 20\nMT 90 120\n7 1 2\n");
  assert.deepEqual(targets, [{ contig: "chrM", start: 90, end: 100 }, {
    contig: "chr1",
    start: 10,
    end: 20,
  }]);
  assert.match(warnings.join("\n"), /1 target is not analysed.* lacks 7\.\n.*MT:91-120/);
});

Deno.test("refuses targets that share nothing with the reference", async () => {
  await assert.rejects(load("chr7 1 2\n"), /panel.bed shares no contig/);
  await assert.rejects(load("chr1 500 600\n"), /panel.bed has no target inside/);
});

Deno.test("puts each base near a target in exactly one region", () => {
  const spans = fc.array(fc.tuple(fc.nat(280), fc.integer({ min: 1, max: 20 })));
  fc.assert(
    fc.property(spans, fc.nat(30), (rows, padding) => {
      const targets = rows.map(([start, size]) => ({ contig: "chr1", start, end: start + size }))
        .sort((a, b) => a.start - b.start);
      const regions = mergeTargets(targets, padding, contigs);
      for (let at = -1; at <= 300; at++) {
        const near = at >= 0 && at < 300 &&
          targets.some((t) => at >= t.start - padding && at < t.end + padding);
        assert.equal(regions.filter(({ start, end }) => at >= start && at < end).length, Number(near));
      }
    }),
    { seed: 1 },
  );
});
