import { HEAP_FLAG } from "../../server/program.ts";

const CLI_MAIN = `${import.meta.dirname}/../../cli/main.ts`;

/** Deno's arguments, as in `deno task cli`. */
export const RUN_CLI = ["run", "-A", HEAP_FLAG, "--node-modules-dir=manual", CLI_MAIN];

export interface CliResult {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs `readout` in a process of its own, as a user would. */
export async function runCli(args: string[], env: Record<string, string> = {}): Promise<CliResult> {
  const command = new Deno.Command(Deno.execPath(), {
    args: [...RUN_CLI, ...args],
    env,
    stdin: "null",
  });
  const { code, stdout, stderr } = await command.output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}
