// The entry point of a task's process. The first line of standard input names the task and holds its input.
// When standard input closes, the server has died or given up, and the task ends with all its tools.
import process from "node:process";
import { createInterface } from "node:readline";
import { InputError } from "../../genomics/formats/input_error.ts";
import { configureLog, log, type LogSettings } from "../log.ts";
import { blamesMachine } from "./faults.ts";
import { type TaskContext, type TaskMessage, type TaskName, TASKS } from "./tasks.ts";

const GRACE_MS = 1000;

function send(message: TaskMessage): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${JSON.stringify(message)}\n`, () => resolve()));
}

function endProcessGroup(): void {
  Deno.kill(-Deno.pid, "SIGKILL");
}

async function run(line: string, signal: AbortSignal): Promise<void> {
  const { name, input, logging } = JSON.parse(line) as { name: TaskName; input: never; logging: LogSettings };
  configureLog(logging);
  const context: TaskContext<unknown> = { emit: (event) => send({ event }), signal };
  try {
    await send({ done: true, result: await (await TASKS[name]()).default(input, context) });
  } catch (error) {
    if (!(error instanceof InputError) && !signal.aborted) log.error(`A task (${name}) failed.`, { error });
    const { message } = error as Error;
    await send(blamesMachine(message) ? { fault: message } : { failure: message });
  }
  endProcessGroup();
}

const cancel = new AbortController();
process.stdout.on("error", () => cancel.abort());
createInterface({ input: process.stdin })
  .once("line", (line) => run(line, cancel.signal))
  .once("close", () => {
    cancel.abort();
    setTimeout(endProcessGroup, GRACE_MS);
  });
