import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import process from "node:process";
import { tempDir } from "../tests/support/temp_dir.ts";

const OVERDUE_MINUTES = 10;

// Only a shell tells the processor time of one child with all its descendants.
const TIMED = '"$@"; code=$?; times >"$0"; exit $code';

export interface Run {
  name: string;
  succeeded: boolean;
  output: string;
  seconds: number;
  /** With the tools that it ran, but without the shared PostgreSQL server and the pages of a browser. */
  cpuSeconds: number;
}

/** Runs `deno ARGS` and holds back its output, so that several can run at once. */
export async function runDeno(name: string, args: string[], env: Record<string, string> = {}): Promise<Run> {
  using dir = tempDir();
  // A file, because a process left behind would keep a pipe open.
  const [log, times] = [dir.write("log", ""), dir.write("times", "")];
  const descriptor = openSync(log, "a");
  const start = performance.now();
  const child = spawn("/bin/sh", ["-c", TIMED, times, Deno.execPath(), ...args], {
    env: { ...process.env, ...!Deno.stdout.isTerminal() && { NO_COLOR: "1" }, ...env },
    stdio: ["ignore", descriptor, descriptor],
  });
  const overdue = setTimeout(
    () => console.log(`${name} still runs after ${OVERDUE_MINUTES} minutes:\n${readFileSync(log, "utf8")}`),
    OVERDUE_MINUTES * 60_000,
  );
  const [code] = await once(child, "exit");
  clearTimeout(overdue);
  closeSync(descriptor);
  return {
    name,
    succeeded: code === 0,
    output: readFileSync(log, "utf8"),
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: [...readFileSync(times, "utf8").matchAll(/(\d+)m([\d.]+)s/g)]
      .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
  };
}
