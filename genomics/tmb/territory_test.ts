import assert from "node:assert/strict";
import { basesIn } from "../pipeline/targets.ts";
import { DepthTally } from "../quality/depth_tally.ts";
import { Random } from "../simulate/random.ts";
import { overlapTest, withoutGaps } from "./territory.ts";
import { TmbTally } from "./tmb_tally.ts";

Deno.test("the territory holds exactly the bases that are deep enough", () => {
  const random = new Random(1);
  const regions = ["1", "2"].flatMap((contig) =>
    [0, 10, 20].map((start) => ({ contig, start, end: start + 6 }))
  );
  for (let round = 0; round < 100; round++) {
    const tally = new DepthTally(regions, 50);
    const deep = new Set<string>();
    for (const { contig, start, end } of regions) {
      for (let position = start + 1; position <= end; position++) {
        const depth = random.pick([49, 50]);
        tally.add(contig, position, depth);
        if (depth === 50) deep.add(`${contig}:${position}`);
      }
    }
    const territory = withoutGaps(regions, tally.finish().gaps);
    assert.equal(basesIn(territory), deep.size);
    const touches = overlapTest(territory);
    for (const contig of ["1", "2", "3"]) {
      for (let at = 1; at < 30; at++) assert.equal(touches(contig, at, at), deep.has(`${contig}:${at}`));
    }
  }
});

Deno.test("a large panel that is thinly covered gives a reason, and a covered one without calls gives zero", () => {
  const finish = (end: number): ReturnType<TmbTally["finish"]> =>
    new TmbTally({ codingBases: 2e6, territory: [{ contig: "1", start: 0, end }], hasFrequencies: true })
      .finish();
  assert.match(finish(299_999).reason!, /Too few reads for TMB: 299 kb of the panel's 2000 kb/);
  assert.deepEqual([finish(1e6).perMegabase, finish(1e6).interval], [0, [0, 3.67]]);
});
