/** The accuracy of somatic calling on simulated amplicons: deno run -A bench/somatic.ts --seeds 5 */
import { parseArgs } from "node:util";
import type { TestCall } from "../genomics/pipeline/test_support.ts";
import { alleleKey } from "../genomics/simulate/alleles.ts";
import { type PlantedVariant, VARIANT_KINDS } from "../genomics/simulate/tumour/plant_variants.ts";
import { matchCalls, simulateTrial } from "../genomics/simulate/tumour/trial.ts";
import { alignAndCall } from "../genomics/somatic/test_support.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

type Outcome = PlantedVariant & { call?: TestCall };

const VAFS = [0.005, 0.01, 0.02, 0.05];
const KINDS = ["SNV", "SNV", "SNV", "SNV", ...VARIANT_KINDS] as const;

const { values } = parseArgs({
  options: {
    first: { type: "string", default: "1" },
    seeds: { type: "string", default: "5" },
    depth: { type: "string", default: "5000" },
    damage: { type: "string", default: "0.0005" },
  },
});

const outcomes: Outcome[] = [];
const falseCalls: TestCall[] = [];
let bases = 0;
for (let seed = Number(values.first); seed < Number(values.first) + Number(values.seeds); seed++) {
  using dir = tempDir();
  const { options, planted, targetBases } = await simulateTrial({
    out: dir.path,
    seed,
    exons: 12,
    wanted: KINDS.toReversed().flatMap((kind) => VAFS.map((vaf) => ({ kind, vaf }))),
    depth: Number(values.depth),
    damageRate: Number(values.damage),
  });
  const matched = matchCalls(planted, await alignAndCall(options));
  for (const { allele, vaf, call } of matched.outcomes.filter((each) => each.vaf >= 0.01 && !passes(each))) {
    console.error(`Seed ${seed}: ${alleleKey(allele)} at ${vaf} is ${call?.filter ?? "missed"}`);
  }
  for (const [key, { vaf }] of matched.falseCalls.filter(([, call]) => passes({ call }))) {
    console.error(`Seed ${seed}: ${key} at ${vaf} is false`);
  }
  outcomes.push(...matched.outcomes);
  falseCalls.push(...matched.falseCalls.map(([, call]) => call));
  bases += targetBases;
}

console.table(VAFS.map((vaf) => {
  const own = outcomes.filter((outcome) => outcome.vaf === vaf);
  const found = own.flatMap(({ call }) => call ?? []);
  // In standard errors of the binomial: sampling alone gives a mean of 0 and a root mean square of 1.
  const errors = found.map((call) => (call.vaf - vaf) / Math.sqrt(vaf * (1 - vaf) / call.depth));
  return {
    "VAF": `${100 * vaf}%`,
    "PASS": recall(own),
    "in the VCF": `${found.length}/${own.length}`,
    ...Object.fromEntries(
      VARIANT_KINDS.map((kind) => [kind, recall(own.filter((each) => each.kind === kind))]),
    ),
    "mean error": mean(errors).toFixed(2),
    "RMS error": Math.sqrt(mean(errors.map((error) => error ** 2))).toFixed(2),
  };
}));
const passing = falseCalls.filter((call) => passes({ call })).length;
console.log(
  `False calls in ${bases} bases: ${passing} PASS (${(1e4 * passing / bases).toFixed(2)} per 10 kb), ` +
    `${falseCalls.length - passing} filtered.`,
);

function passes({ call }: { call?: TestCall }): boolean {
  return call?.filter === "PASS";
}

function recall(own: Outcome[]): string {
  return `${own.filter(passes).length}/${own.length}`;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
