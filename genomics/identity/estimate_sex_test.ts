import assert from "node:assert/strict";
import type { SexEstimate } from "../../contract/identity_evidence.ts";
import { estimateSex, sexWarning } from "./estimate_sex.ts";

interface Sample {
  snvs?: number;
  hets?: number;
  step?: number;
  /** The depth of 30 targets, where the autosomes have 100. */
  depths?: { chrX?: number; chrY?: number };
  tumour?: boolean;
}

function estimate({ snvs = 0, hets = 0, step = 2_000_000, depths, tumour }: Sample): SexEstimate {
  const sites = Array.from(
    { length: snvs },
    (_, index) => ({ position: 5_000_000 + index * step, het: index < hets }),
  );
  const coverage = Object.entries({ chr1: 100, ...depths }).flatMap(([contig, meanCoverage]) =>
    Array.from({ length: 30 }, (_, index) => ({ contig, start: 5_000_000 + index * 1000, meanCoverage }))
  );
  return estimateSex({ sites, coverage, assembly: "GRCh38", tumour });
}

Deno.test("sex comes from X's heterozygosity, or from the depth of X or Y", () => {
  for (const male of [{ snvs: 60, hets: 2 }, { depths: { chrY: 45 } }, { depths: { chrX: 52 } }]) {
    assert.equal(estimate(male).sex, "male");
  }
  for (const female of [{ snvs: 60, hets: 35 }, { depths: { chrY: 0 } }, { depths: { chrX: 98 } }]) {
    assert.equal(estimate(female).sex, "female");
  }
});

Deno.test("a few sites, one gene, or a tumour's losses give no sex", () => {
  for (
    const sample of [{}, { snvs: 8 }, { snvs: 40, step: 100 }, {
      snvs: 60,
      depths: { chrX: 50, chrY: 0 },
      tumour: true,
    }]
  ) {
    const found = estimate(sample);
    assert.deepEqual([found.sex, sexWarning("S1", "male", found)], [undefined, undefined]);
    assert.match(found.basis, /^Too few sites/);
  }
});

Deno.test("a sex other than the record's warns, and so do signs that disagree", () => {
  const male = estimate({ depths: { chrY: 45 } });
  assert.match(sexWarning("S1", "female", male)!, /^S1 is recorded as female, but the data look male/);
  assert.deepEqual([sexWarning("S1", "male", male), sexWarning("S1", null, male)], [undefined, undefined]);
  assert.match(sexWarning("S1", "male", estimate({ snvs: 60, hets: 35, depths: { chrY: 45 } }))!, /disagree/);
});
