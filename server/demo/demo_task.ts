import { join } from "node:path";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import type { TaskContext } from "../jobs/tasks.ts";
import type { DemoCase } from "./demo_patients.ts";

const SEED = 1;

/** Makes the demo's input files. Each is announced when it is ready, so that the first sample need not wait for the last. */
export default async function demoTask(
  { referenceDir, out }: { referenceDir: string; out: string },
  { emit }: TaskContext<{ targets: InputFile } | { reads: InputFile[]; demoCase: DemoCase }>,
): Promise<void> {
  const reference = await simulateDemoReference({ out: join(out, "sources"), seed: SEED });
  await buildReference({ out: referenceDir, ...reference.sources });
  await emit({ targets: reference.targets });
  for (const sample of demoSamples(reference, SEED)) {
    const { name, number, sex, indication, hpo, icd } = sample;
    const reads = await writeSampleReads(reference, sample, out);
    await emit({ reads, demoCase: { name, number, sex, indication, hpo, icd } });
  }
}
