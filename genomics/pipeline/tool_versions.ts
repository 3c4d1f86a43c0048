import type { Stage, ToolRunner } from "./tool_runner.ts";
import type { Tool } from "./tools.ts";

const QUESTIONS: [Stage, RegExp][] = [
  [["fastp", "--version"], /fastp (\d\S*)/],
  [["bwa"], /Version: (\S+)/],
  [["samtools", "--version"], /samtools (\d\S*)/],
  [["bcftools", "--version"], /bcftools (\d\S*)/],
  [["freebayes", "--version"], /v(\d\S*)/],
];

const SLOW_OR_OPTIONAL: [Stage, RegExp][] = [
  [["picard", "MarkDuplicates", "--version"], /^(?:Version:)?\s*(\d\S*)$/m],
  [["multiqc", "--version"], /version (\d\S*)/],
  [["vsearch", "--version"], /vsearch v(\d[\d.]*)/],
];

/** Starts a tool by the name that it is installed under. Undefined if it does not answer as that tool would. */
export async function askToolVersion(tool: Tool, program: string): Promise<string | undefined> {
  const [[, ...args], pattern] = [...QUESTIONS, ...SLOW_OR_OPTIONAL].find(([[name]]) => name === tool)!;
  const { stdout, stderr } = await new Deno.Command(program, { args, stdin: "null" }).output();
  return pattern.exec([stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("\n"))?.[1];
}

/** The version of each tool of the analysis but Picard, in its own words. */
export async function toolVersions(runner: ToolRunner): Promise<Partial<Record<Tool, string>>> {
  return Object.fromEntries(
    await Promise.all(QUESTIONS.map(async ([stage, pattern]) => {
      return [stage[0], pattern.exec(await runner.ask(stage))?.[1] ?? "unknown"];
    })),
  );
}

/** Once Picard has run. To ask it would cost seconds, for starting Java. */
export function picardVersion(runner: ToolRunner): string {
  return /Picard version: (?:Version:)?\s*(\S+)/.exec(runner.greetings.get("picard") ?? "")?.[1] ?? "unknown";
}
