import { join } from "node:path";
import type { ImportAccount } from "../../contract/calls.ts";
import type { AnalysisMetrics, QualityThresholds } from "../../contract/metrics.ts";
import { STATUS } from "../../contract/statuses.ts";
import { openAnnotator } from "../../genomics/annotate/annotator.ts";
import { type InputFile, inputFile } from "../../genomics/formats/input_file.ts";
import { importCalls } from "../../genomics/import/import_calls.ts";
import { analyseSample } from "../../genomics/pipeline/analyse_sample.ts";
import { qualityWarnings } from "../../genomics/quality/quality_warnings.ts";
import { encodeCalls, type EncodedCalls } from "../call_sets/encode_calls.ts";
import { splitMnvs } from "../call_sets/split_mnvs.ts";
import type { TaskContext } from "../jobs/tasks.ts";

type PipelineOptions = Omit<Parameters<typeof analyseSample>[0], "onStep" | "signal">;

/** With `vcf`, the pipeline is skipped and that file is imported. */
export type AnalysisInput = PipelineOptions & {
  vcf?: InputFile;
  sampleColumn?: string;
  thresholds: QualityThresholds;
};

export interface AnalysisResult {
  metrics?: AnalysisMetrics;
  account: ImportAccount;
  warnings: string[];
}

export default async function analysisTask(
  { vcf, sampleColumn, thresholds, ...pipeline }: AnalysisInput,
  { emit, signal }: TaskContext<{ status: number } | { calls: EncodedCalls }>,
): Promise<AnalysisResult> {
  const metrics = vcf ? undefined : await analyseSample({
    ...pipeline,
    signal,
    onStep: (step) => void emit({ status: step === "calling" ? STATUS.calling : STATUS.aligning }),
  });
  await emit({ status: STATUS.annotating });
  using annotator = await openAnnotator(pipeline.reference);
  const account = await importCalls({
    vcf: vcf ?? inputFile(join(pipeline.out, "variants.vcf.gz")),
    reference: pipeline.reference,
    type: pipeline.type,
    sampleColumn,
    onBatch: async (calls) => await emit({ calls: encodeCalls(calls, await splitMnvs(calls, annotator)) }),
  });
  const quality = metrics ? [...qualityWarnings(metrics, thresholds), ...metrics.warnings] : [];
  return { metrics, account, warnings: [...new Set([...quality, ...account.warnings])] };
}
