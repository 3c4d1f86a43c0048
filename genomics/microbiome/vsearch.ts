import type { Stage, ToolRunner } from "../pipeline/tool_runner.ts";

/** A vsearch command. No argument has a space: files go by fixed names in the runner's folder. */
export function vsearch(...options: string[]): Stage {
  return ["vsearch", ...options.join(" ").split(" "), "--no_progress"];
}

/** Runs a command that prints a table. */
export async function* tableRows(runner: ToolRunner, step: string, stage: Stage): AsyncGenerator<string[]> {
  for await (const lines of runner.lines(step, stage)) yield* lines.map((line) => line.split("\t"));
}

/** Writes sequences under their index as the label. */
export function writeQueries(runner: ToolRunner, name: string, sequences: string[]): Promise<void> {
  const text = sequences.map((bases, index) => `>${index}\n${bases}\n`).join("");
  return Deno.writeTextFile(`${runner.folder}/${name}`, text);
}

export async function vsearchVersion(runner: ToolRunner): Promise<string> {
  return /vsearch v([\d.]+)/.exec(await runner.ask(["vsearch", "--version"]))?.[1] ?? "unknown";
}
