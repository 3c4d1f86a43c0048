import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeTargets } from "../targets.ts";
import { planParts, windowsOf } from "./plan_parts.ts";

Deno.test("the windows of all parts tile the regions exactly, each part on one contig", () => {
  const contigs = ["a", "b"].map((name) => ({ name, length: 1e9 }));
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 20_000 })));
  fc.assert(
    fc.property(steps, (rows) => {
      const regions = contigs.flatMap(({ name }) => {
        let end = 0;
        return rows.map(([gap, size]) => ({ contig: name, start: end + gap, end: end += gap + size }));
      });
      const parts = planParts(regions);
      const windows = parts.flatMap(windowsOf);
      assert.deepEqual(mergeTargets(windows, 0, contigs), regions);
      assert.ok(
        windows.every(({ contig, start }, i) =>
          windows[i - 1]?.contig !== contig || windows[i - 1].end <= start
        ),
      );
      assert.ok(parts.every((part) => part.every(({ contig }) => contig === part[0].contig)));
    }),
    { seed: 1 },
  );
});
