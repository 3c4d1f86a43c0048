import type { InputFile } from "../../genomics/formats/input_file.ts";
import { onceDatabaseAnswers } from "../jobs/outages.ts";
import { runTask } from "../jobs/run_task.ts";
import type { TaskInput, TaskResult } from "../jobs/tasks.ts";
import type { Services } from "../services.ts";
import { type Attempt, reportStep } from "./attempt.ts";

/** The tasks that take reads and give files. */
export type PipelineName = "pipeline" | "microbiome";

/** What a workflow asks for. */
export interface Resources {
  cores: number | null;
  memoryGb: number | null;
  timeLimitMinutes: number;
}

/** Where the pipeline of an analysis runs: on this machine, or in a cluster. */
export interface Workplace extends AsyncDisposable {
  /** The folder for its results. */
  out: string;
  threads: number;
  /** Puts a stored file where the pipeline can read it. */
  file(stored: { key: string; name: string }): Promise<InputFile>;
  run<Name extends PipelineName>(
    name: Name,
    input: TaskInput<Name>,
    signal: AbortSignal,
  ): Promise<TaskResult<Name>>;
}

export async function localWorkplace(
  { db, store, settings }: Services,
  attempt: Attempt,
  { cores }: Resources,
): Promise<Workplace> {
  const scratch = await store.scratch();
  return {
    out: scratch.path,
    threads: Math.min(cores ?? Infinity, settings.threads),
    file: (stored) => store.localFile(stored),
    run: (name, input, signal) =>
      runTask(name, input, {
        signal,
        onEvent: (event) =>
          onceDatabaseAnswers(signal, () => reportStep(db, attempt, (event as { status: number }).status)),
      }),
    [Symbol.asyncDispose]: () => scratch[Symbol.asyncDispose](),
  };
}
