import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { TaskEvent, TaskInput, TaskMessage, TaskName, TaskResult } from "./tasks.ts";

const ENTRY = fileURLToPath(import.meta.resolve("./task_process.ts"));
// The packages are installed by now. Otherwise Deno checks them all again, under a lock, at every lazy import.
const RUN = ["run", "-A", "-q", "--node-modules-dir=manual"];

/** The task ran and refused its input, or one of its tools failed. Running it again would give the same. */
export class TaskFailure extends Error {
  override name = "TaskFailure";
}

/** Runs a task in a process of its own. The task waits while `onEvent` is busy. */
export async function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  { signal, onEvent }: { signal?: AbortSignal; onEvent?: (event: TaskEvent<Name>) => Promise<void> } = {},
): Promise<TaskResult<Name>> {
  signal?.throwIfAborted();
  // In its own process group, so that Ctrl-C stops the server and does not look like a failed tool.
  const child = spawn(Deno.execPath(), [...RUN, ENTRY], {
    detached: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  // A task that is killed, as for lack of memory, cannot end its own tools.
  child.once("exit", () => endProcessGroup(child.pid!));
  const stop = (): void => void child.stdin.end();
  signal?.addEventListener("abort", stop);
  try {
    child.stdin.on("error", stop).write(`${JSON.stringify({ name, input })}\n`);
    let rest = "";
    // Destroying the pipe on an early exit would raise an error that nothing can catch, and end the server.
    for await (const chunk of child.stdout.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
      const lines = (chunk as string).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop()!;
      for (const line of lines) {
        signal?.throwIfAborted();
        const message = JSON.parse(line) as TaskMessage;
        if ("failure" in message) throw new TaskFailure(message.failure);
        if ("done" in message) return message.result as TaskResult<Name>;
        await onEvent?.(message.event as TaskEvent<Name>);
      }
    }
    signal?.throwIfAborted();
    throw new Error(`The process of task ${name} ended without a result.`);
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    child.stdout.resume();
    await closed;
  }
}

function endProcessGroup(leader: number): void {
  try {
    Deno.kill(-leader, "SIGKILL");
  } catch {
    // As a rule, nothing is left of it.
  }
}
