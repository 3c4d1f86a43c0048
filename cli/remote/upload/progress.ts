import cliProgress from "cli-progress";
import process from "node:process";
import { formatBytes } from "./describe_run.ts";

export interface FileProgress extends Disposable {
  update(step: "checksum" | "sending", bytes: number): void;
}

export interface Progress extends Disposable {
  log(line: string): void;
  start(file: { filename: string; size: number }): FileProgress;
}

/** A bar for each file under way on a terminal; anywhere else, lines alone. */
export function openProgress(): Progress {
  if (!Deno.stderr.isTerminal()) {
    const silent = { update() {}, [Symbol.dispose]() {} };
    return { log: console.error, start: () => silent, [Symbol.dispose]() {} };
  }
  const bars = new cliProgress.MultiBar({
    stream: process.stderr,
    format: "{step} {bar} {percentage}% of {size}  {filename}",
    barsize: 24,
    clearOnComplete: true,
    forceRedraw: true,
    // Cuts long lines short. The default switches the terminal's wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
  }, cliProgress.Presets.shades_classic);
  return {
    log(line) {
      bars.log(`${line}\n`);
      bars.update();
    },
    start({ filename, size }) {
      const bar = bars.create(size, 0, { filename, size: formatBytes(size), step: "checksum" });
      return {
        update: (step, bytes) => bar.update(bytes, { step: step.padEnd("checksum".length) }),
        [Symbol.dispose]: () => void bars.remove(bar),
      };
    },
    [Symbol.dispose]: () => bars.stop(),
  };
}
