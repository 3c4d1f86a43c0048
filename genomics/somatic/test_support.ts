import type { Allele } from "../../contract/effects.ts";
import { DEFAULT_MIN_VAF } from "../../contract/workflows.ts";
import { PrimerClipper } from "../pipeline/amplicons/primer_clipper.ts";
import type { AnalysisOptions } from "../pipeline/analyse_sample.ts";
import { planRegions } from "../pipeline/plan_regions.ts";
import { loadPrimers } from "../pipeline/primers.ts";
import { alignInto, readCalls, type TestCall } from "../pipeline/test_support.ts";
import { callSomatic } from "./call_somatic.ts";

/** The somatic calls of `analyseSample`, without the quality control that takes half of its time. */
export async function alignAndCall(
  { name, reference, targets, primers, lanes: [{ r1, r2 }], out }: Omit<AnalysisOptions, "threads">,
): Promise<[Allele, TestCall][]> {
  const clipper = primers && new PrimerClipper((await loadPrimers(primers, reference)).primers);
  await using runner = await alignInto(out, reference, [r1, r2], { name, clipper });
  const { calling: regions } = await planRegions(targets, reference.manifest.contigs, 10);
  const assay = primers ? "amplicon" : "capture";
  await callSomatic(runner, { sample: name, reference, regions, assay, minVaf: DEFAULT_MIN_VAF });
  return await readCalls(out);
}
