// A worker and a compute node talk through files in one folder. The node needs neither database nor network.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { unlessMissing } from "../../files/local_file.ts";
import { programCommand } from "../../program.ts";
import { describeFault, TaskFailure } from "../faults.ts";
import { runTask } from "../run_task.ts";
import type { TaskName } from "../tasks.ts";

export const SCRIPT = "job.sh";
export const OUTPUT = "slurm.out";

interface Files {
  task: { name: TaskName; input: unknown };
  /** The task's latest event. */
  event: unknown;
  outcome: { result: unknown } | { failure: string } | { fault: string };
}

export type Outcome = Files["outcome"];

export async function prepareTask(folder: string, task: Files["task"]): Promise<void> {
  await writeFile(folder, "task", task);
  const command = [...programCommand("cli"), "cluster-task", folder]
    .map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  await Deno.writeTextFile(
    join(folder, SCRIPT),
    `#!/bin/sh\nexport DENO_NO_UPDATE_CHECK=1 NO_COLOR=1\nexec ${command}\n`,
  );
}

/** What a compute node does. */
export async function runPreparedTask(folder: string): Promise<void> {
  if (existsSync(join(folder, "outcome.json"))) return;
  const task = await readFile(folder, "task");
  if (!task) throw new Error(`${folder} holds no task. Only a worker's Slurm job runs this command.`);
  const outcome: Outcome = await runTask(task.name, task.input as never, {
    onEvent: (event) => writeFile(folder, "event", event),
  }).then(
    (result) => ({ result }),
    (error) => error instanceof TaskFailure ? { failure: error.message } : { fault: describeFault(error) },
  );
  await writeFile(folder, "outcome", outcome);
  if (!("result" in outcome)) throw new Error("The analysis failed. Its sample has the reason.");
}

export async function readFile<Name extends keyof Files>(
  folder: string,
  name: Name,
): Promise<Files[Name] | undefined> {
  const text = await Deno.readTextFile(join(folder, `${name}.json`)).catch(unlessMissing);
  return text ? JSON.parse(text) : undefined;
}

export async function readOutput(folder: string): Promise<string> {
  return await Deno.readTextFile(join(folder, OUTPUT)).catch(unlessMissing) ?? "";
}

/** A reader sees all of it or none. */
async function writeFile<Name extends keyof Files>(
  folder: string,
  name: Name,
  content: Files[Name],
): Promise<void> {
  const draft = join(folder, `${name}.${crypto.randomUUID()}`);
  await Deno.writeTextFile(draft, JSON.stringify(content));
  await Deno.rename(draft, join(folder, `${name}.json`));
}
