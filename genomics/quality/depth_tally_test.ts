import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DepthTally } from "./depth_tally.ts";

Deno.test("agrees with a base-by-base count when bases of depth 0 go unmentioned", () => {
  const depths = fc.array(fc.oneof(fc.constant(0), fc.nat(120)), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(depths, { minLength: 1, maxLength: 6 }), (byRegion) => {
      const regions = byRegion.map(({ length }, i) => ({
        contig: `c${i >> 1}`,
        start: i % 2 * 99,
        end: i % 2 * 99 + length,
      }));
      const all = regions.flatMap(({ contig, start }, i) =>
        byRegion[i].map((depth, offset) => ({ contig, position: start + offset + 1, depth }))
      );
      const tally = new DepthTally(regions, 20);
      for (const { contig, position, depth } of all) if (depth > 0) tally.add(contig, position, depth);
      const { gaps, meanDepth, medianDepth, fraction30x } = tally.finish();

      const sorted = all.map(({ depth }) => depth).sort((a, b) => a - b);
      assert.equal(meanDepth, sorted.reduce((a, b) => a + b) / all.length);
      assert.equal(medianDepth, (sorted[all.length - 1 >> 1] + sorted[all.length >> 1]) / 2);
      assert.equal(fraction30x, sorted.filter((depth) => depth >= 30).length / all.length);
      assert.deepEqual(
        gaps.flatMap(({ contig, start, end }) =>
          [...Array(end - start + 1).keys()].map((i) => [contig, start + i])
        ),
        all.filter(({ depth }) => depth < 20).map(({ contig, position }) => [contig, position]),
      );
    }),
    { seed: 1 },
  );
});
