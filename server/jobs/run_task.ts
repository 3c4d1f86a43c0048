import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { LineSplitter } from "../../genomics/formats/line_splitter.ts";
import { logSettings } from "../log.ts";
import { programCommand } from "../program.ts";
import { PassingFault, TaskFailure } from "./faults.ts";
import type { TaskEvent, TaskInput, TaskMessage, TaskName, TaskResult } from "./tasks.ts";

export { TaskFailure };

/** Runs a task in a process of its own. The task waits while `onEvent` is busy. */
export async function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  { signal, onEvent }: { signal?: AbortSignal; onEvent?: (event: TaskEvent<Name>) => Promise<void> } = {},
): Promise<TaskResult<Name>> {
  signal?.throwIfAborted();
  const [program, ...args] = programCommand("task");
  // In its own process group, so that Ctrl-C stops the server and does not look like a failed tool.
  const child = spawn(program, args, { detached: true, stdio: ["pipe", "pipe", "inherit"] });
  const guard = guardProcessGroup(child.pid!);
  const closed = Promise.all([once(child, "close"), once(guard, "close")]);
  // A task that is killed, as for lack of memory, cannot end its own tools.
  child.once("exit", () => [child, guard].forEach(({ pid }) => endProcessGroup(pid!)));
  const stop = (): void => [child, guard].forEach(({ stdin }) => stdin!.end());
  signal?.addEventListener("abort", stop);
  try {
    child.stdin.on("error", stop).write(`${JSON.stringify({ name, input, logging: logSettings() })}\n`);
    const splitter = new LineSplitter();
    // Destroying the pipe on an early exit would raise an error that nothing can catch, and end the server.
    for await (const chunk of child.stdout.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
      for (const line of splitter.push(chunk)) {
        signal?.throwIfAborted();
        const message = JSON.parse(line) as TaskMessage;
        if ("failure" in message) throw new TaskFailure(message.failure);
        if ("fault" in message) throw new Error(message.fault);
        if ("done" in message) return message.result as TaskResult<Name>;
        await onEvent?.(message.event as TaskEvent<Name>);
      }
    }
    signal?.throwIfAborted();
    throw new PassingFault("Its process was killed, most likely for lack of memory.");
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
    child.stdout.resume();
    await closed;
  }
}

/**
 * A shell that kills a task and its tools soon after the shell's input closes, as it does when this process dies.
 * A task does the same itself, but not while it is deep in a computation, or when it was killed along with us.
 */
function guardProcessGroup(leader: number): ChildProcess {
  const guard = spawn("/bin/sh", ["-c", `read _; sleep 2; kill -KILL -${leader}`], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  guard.stdin.on("error", () => {});
  return guard;
}

function endProcessGroup(leader: number): void {
  try {
    Deno.kill(-leader, "SIGKILL");
  } catch {
    // As a rule, nothing is left of it.
  }
}
