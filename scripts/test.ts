// `deno task test`: set-up, format, lint, types and tests.
import { Command, Option } from "commander";
import { availableParallelism } from "node:os";
import { postgresPrograms } from "../tests/support/postgres.ts";
import { ONLY_POSTGRES, SHARED_POSTGRES, startSharedPostgres } from "../tests/support/shared_postgres.ts";
import { type Counts, readCounts, summaryLine } from "./test_counts.ts";
import { sourceFiles, testFiles } from "./test_files.ts";
import { installTestPrograms } from "./test_programs.ts";
import { type Run, runDeno } from "./test_run.ts";

// `deno task` has installed the packages; "manual" spares every import a second look at them.
const TEST = ["test", "-A", "--no-check", "--node-modules-dir=manual"];

/** One more than there are cores, as a test often waits. */
const AT_ONCE = Number(Deno.env.get("DENO_JOBS")) || Math.min(availableParallelism() + 1, 6);

interface Options {
  all?: boolean;
  embedded?: boolean;
  postgres?: boolean;
  s3?: boolean;
  times?: boolean;
  checks: boolean;
  filter?: string;
}

type Job = () => Promise<Run & Counts>;

function check(command: string, args: string[] = []): Job {
  return async () => {
    const run = await runDeno(`deno ${command}`, [...command.split(" "), ...args]);
    return { ...run, passed: 0, failed: run.succeeded ? 0 : 1, skipped: 0 };
  };
}

function test(file: string, flags: string[], env: Record<string, string>): Job {
  return async () => {
    const run = await runDeno(file, [...TEST, file, ...flags], env);
    return { ...run, ...readCounts(run.output, run.succeeded) };
  };
}

async function runAll(jobs: Job[]): Promise<(Run & Counts)[]> {
  const runs: (Run & Counts)[] = [];
  const waiting = jobs.values();
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const job of waiting) {
      const run = await job();
      runs.push(run);
      const heading = `[${runs.length}/${jobs.length}] ${run.name} (${run.seconds.toFixed(1)} s)`;
      console.log(`${heading}\n${run.failed > 0 ? "FAILED: see the end" : withoutSummary(run.output)}\n`);
    }
  }));
  return runs;
}

/** Only the last line of the whole run may look like one. */
function withoutSummary(output: string): string {
  return output.replace(/^.*\| \d+ passed.*|^.*running \d+ tests? from.*/gm, "").trim();
}

function printTimes(runs: Run[]): void {
  const column = (seconds: number): string => seconds.toFixed(1).padStart(8);
  console.log("   CPU s  wall s");
  for (const { name, seconds, cpuSeconds } of runs.toSorted((a, b) => a.cpuSeconds - b.cpuSeconds)) {
    console.log(`${column(cpuSeconds)}${column(seconds)}  ${name}`);
  }
  const total = runs.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, 0);
  console.log(`${column(total)}${column(performance.now() / 1000)}  in all`);
}

async function main(given: string[], options: Options): Promise<void> {
  const paths = given.filter((argument) => !argument.startsWith("-"));
  const flags = given.filter((argument) => argument.startsWith("-"));
  if (options.filter) flags.push(`--filter=${options.filter}`);
  const files = testFiles(paths, { all: Boolean(options.all) });

  await installTestPrograms();
  const address = options.embedded ? "" : Deno.env.get(SHARED_POSTGRES);
  const starts = options.postgres ? !address : address === undefined && postgresPrograms();
  await using postgres = starts ? await startSharedPostgres() : undefined;
  const env = {
    [SHARED_POSTGRES]: postgres?.url ?? address ?? "",
    [ONLY_POSTGRES]: options.postgres ? "1" : "",
    ...options.s3 && { READOUT_TEST_S3: "1" },
    // esbuild runs for every test that opens a page, and would spend a third of its time collecting garbage.
    GOGC: "400",
  };
  const runs = await runAll([
    ...options.checks ? [check("check --quiet", sourceFiles()), check("fmt --check"), check("lint")] : [],
    ...files.map((file) => test(file, flags, env)),
  ]);

  if (options.times) printTimes(runs);
  const leftOut = paths.length > 0 ? 0 : testFiles([], { all: true }).length - files.length;
  if (leftOut > 0) console.log(`Left out ${leftOut} slow test files; --all runs them too.`);
  const failures = runs.filter(({ failed }) => failed > 0);
  for (const { name, output } of failures) console.log(`\n${name}\n${withoutSummary(output)}\n`);
  for (const { name } of failures) console.log(`FAILED: ${name}`);
  console.log(summaryLine(runs));
  Deno.exitCode = failures.length > 0 ? 1 : 0;
}

const command = new Command("deno task test")
  .description("Checks format, lint and types, and runs the tests. Other --flag=value go on to `deno test`.")
  .argument("[paths...]", "test files or folders; by default all but the slow files")
  .option("--all", "run the slow files too")
  .addOption(new Option("--embedded", "put the test servers on the embedded database").conflicts("postgres"))
  .option("--postgres", "put the test servers on a PostgreSQL server")
  .option("--s3", "put the files of the test servers on SeaweedFS")
  .option("--times", "end with each file's time, the dearest last")
  .option("--no-checks", "leave out format, lint and types")
  .option("--filter <text>", "run only the tests whose name has this text")
  .allowUnknownOption()
  .action(main);
await command.parseAsync(Deno.args, { from: "user" }).catch((error) => command.error(error.message));
