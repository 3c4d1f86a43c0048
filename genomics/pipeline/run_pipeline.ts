import { openResultsFolder } from "./results_folder.ts";
import { ToolRunner } from "./tool_runner.ts";

export interface Pipeline<Metrics> {
  /** The files that it may write, if they are not those of aligned reads. */
  results?: string[];
  /** Writes the results and their metrics into the runner's folder. */
  analyse(runner: ToolRunner): Promise<Metrics>;
  lastLogLine(metrics: Metrics): string;
}

/** Runs a pipeline in a scratch folder, then moves its results to `out`. A failure changes only `run.log`. */
export async function runPipeline<Metrics extends { warnings: string[] }>(
  { out, signal }: { out: string; signal?: AbortSignal },
  { results, analyse, lastLogLine }: Pipeline<Metrics>,
): Promise<Metrics> {
  await using folder = await openResultsFolder(out, results);
  try {
    await using runner = new ToolRunner(folder.scratch, folder.log, signal);
    const metrics = await analyse(runner);
    await folder.publish();
    for (const warning of metrics.warnings) folder.log(`Warning: ${warning}`);
    folder.log(lastLogLine(metrics));
    return metrics;
  } catch (error) {
    folder.log(`Failed: ${error instanceof Error ? error.message : error}`);
    throw error;
  }
}
