import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { RUN_CLI } from "./run_cli.ts";

/** `readout ARGS` in the background, with what it has printed so far. */
export function spawnCli(args, environment = {}, cwd = undefined) {
  const child = spawn(Deno.execPath(), [...RUN_CLI, ...args], {
    cwd,
    env: { ...process.env, ...environment },
  });
  const running = {
    child,
    output: "",
    /** The exit code. It does not wait for the pipes, which an orphan could hold open. */
    exited: once(child, "exit").then(([code]) => code),
    async kill(signal = "SIGKILL") {
      // After child.kill, Deno reports the signal in place of the code that the process chose.
      if (child.exitCode === null && child.signalCode === null) Deno.kill(child.pid, signal);
      return await running.exited;
    },
    /** Resolves with the match once the output has one. */
    async says(pattern) {
      const closed = once(child, "close").then(() => true);
      for (let ended = false; !pattern.test(running.output);) {
        if (ended) throw new Error(`Ended without saying ${pattern}:\n${running.output}`);
        ended = await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 20))]);
      }
      return running.output.match(pattern);
    },
    [Symbol.asyncDispose]: () => running.kill(),
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => running.output += text);
  }
  return running;
}

/** A real `readout serve`, once it has printed its address. It and its tools all work inside the data folder. */
export async function serveProcess(environment, args = []) {
  const server = spawnCli(["serve", ...args], environment, environment.READOUT_DATA);
  const [, url] = await server.says(/ready at (\S+)[^]*Password: .*\n/);
  return Object.assign(server, { url });
}

/** The names of the processes whose working folder lies in `folder`. */
export function processesIn(folder) {
  return [...Deno.readDirSync("/proc")].filter(({ name }) => /^\d+$/.test(name)).flatMap(({ name }) => {
    try {
      if (!Deno.readLinkSync(`/proc/${name}/cwd`).startsWith(folder)) return [];
      return [Deno.readTextFileSync(`/proc/${name}/comm`).trim()];
    } catch {
      return [];
    }
  });
}
