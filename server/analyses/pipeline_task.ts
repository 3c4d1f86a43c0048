import type { AnalysisMetrics } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { analyseSample, type AnalysisOptions } from "../../genomics/pipeline/analyse_sample.ts";
import type { TaskContext } from "../jobs/tasks.ts";

export type PipelineInput = Omit<AnalysisOptions, "onStep" | "signal">;

/** From reads to a VCF, as `readout analyse` does it. */
export default function pipelineTask(
  input: PipelineInput,
  { emit, signal }: TaskContext<{ status: number }>,
): Promise<AnalysisMetrics> {
  return analyseSample({
    ...input,
    signal,
    onStep: (step) => void emit({ status: step === "calling" ? STATUS.calling : STATUS.aligning }),
  });
}
