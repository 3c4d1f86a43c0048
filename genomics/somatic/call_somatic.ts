import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { Genome } from "../genome/genome.ts";
import { type CallOptions, finishVcf, UNSORTED } from "../pipeline/calling/call_variants.ts";
import { vcfHeader, vcfLine } from "../pipeline/calling/vcf_text.ts";
import { BAM } from "../pipeline/layout.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { describeNoise } from "./describe_noise.ts";
import { ErrorModel } from "./error_model.ts";
import { judge, SOMATIC_FILTERS } from "./judge.ts";
import { looseEndWarnings } from "./loose_ends.ts";
import { surveySample } from "./survey_sample.ts";

/** Writes the sorted and indexed VCF of a tumour without a normal, so its inherited variants are in it too. */
export async function callSomatic(
  runner: ToolRunner,
  options: Omit<CallOptions, "threads"> & { minVaf: number },
): Promise<Pick<AnalysisMetrics, "calls" | "noise" | "warnings">> {
  const { sample, reference, regions, minVaf } = options;
  using genome = Genome.open(reference.fastaPath);
  const { observations, background, looseEnds } = await surveySample(runner, {
    bam: BAM,
    regions,
    genome,
    minVaf,
  });
  const model = new ErrorModel(background);
  const calls = observations.flatMap((observation) => judge(observation, model, options) ?? []);
  await Deno.writeTextFile(
    `${runner.folder}/${UNSORTED}`,
    vcfHeader(sample, reference.manifest, SOMATIC_FILTERS) +
      calls.map(({ call, filters }) => vcfLine(call, filters)).join(""),
  );
  await finishVcf(runner);
  const noise = describeNoise(model, background, minVaf);
  const passed = calls.filter(({ filters }) => filters.length === 0).length;
  return {
    calls: { total: calls.length, passed },
    ...noise && { noise },
    warnings: looseEndWarnings(looseEnds),
  };
}
