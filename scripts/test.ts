// `deno task test [--all]`: set-up, format, lint, types and tests. Other arguments go on to `deno test`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { globSync } from "node:fs";
import process from "node:process";
import { installPackages } from "../cli/operator/install_packages.ts";
import { missingTools } from "../genomics/pipeline/tools.ts";
import { postgresPrograms } from "../tests/support/postgres.ts";
import { SHARED_POSTGRES, startSharedPostgres } from "../tests/support/shared_postgres.ts";
import { type Counts, readCounts, summaryLine } from "./test_counts.ts";

// `deno task` has installed the packages; "manual" spares every import a second look at them.
const TEST_FLAGS = ["-A", "--no-check", "--parallel", "--node-modules-dir=manual"];
/** Together they take nearly half of the time. They run with `--all`, or when a path names them. */
const SLOW_TESTS = [
  "server/demo/start_demo_test.ts",
  "server/quality/api_test.ts",
  "server/sign_out/sign_out_reads_test.ts",
  "server/statistics/api_test.ts",
  "tests/browser/accessibility_test.ts",
  "tests/browser/acmg_test.ts",
  "tests/browser/administration_test.ts",
  "tests/browser/microbiome_test.ts",
  "tests/browser/project_life_test.ts",
  "tests/browser/quality_test.ts",
  "tests/family_reads_test.ts",
  "tests/mail_and_logs_test.ts",
  "tests/restart_test.ts",
];
const FILES_AT_ONCE = "3";
const TAIL_CHARACTERS = 4096;

/** What only the tests run, with its Debian package. */
const TEST_PROGRAMS = { tabix: "tabix", chromium: "chromium", pdftotext: "poppler-utils" };

/** Not every distribution has it, and the tests can do without. */
const QUICK_BROWSER = "chromium-headless-shell";

function isInstalled(program: string): boolean {
  return spawnSync("/bin/sh", ["-c", 'command -v "$0"', program]).status === 0;
}

async function missingPackages(): Promise<string[]> {
  const absent = Object.entries(TEST_PROGRAMS).filter(([program]) => !isInstalled(program));
  return [
    ...new Set([
      ...(await missingTools()).map(({ aptPackage }) => aptPackage),
      ...absent.map(([, aptPackage]) => aptPackage),
      ...postgresPrograms() ? [] : ["postgresql"],
    ]),
  ];
}

/** Tests are not type-checked. */
function sourceFiles(): string[] {
  return globSync("**/*.{ts,tsx}", { exclude: ["node_modules", "data", "tests"] })
    .filter((path) => !/_test\.tsx?$/.test(path));
}

function check(command: string, args: string[] = []): boolean {
  console.log(`deno ${command}`);
  return spawnSync(Deno.execPath(), [...command.split(" "), ...args], { stdio: "inherit" }).status === 0;
}

function chosenTests(): string[] {
  const given = Deno.args.filter((argument) => argument !== "--all");
  if (Deno.args.includes("--all") || given.some((argument) => !argument.startsWith("-"))) return given;
  console.log(`Leaving out ${SLOW_TESTS.length} slow test files; --all runs them too.`);
  return [`--ignore=${[...SLOW_TESTS, "scripts/test.ts", "data", "node_modules"]}`, ...given];
}

async function runTests(): Promise<Counts> {
  const isShared = postgresPrograms() && process.env[SHARED_POSTGRES] === undefined;
  await using postgres = isShared ? await startSharedPostgres() : undefined;
  const tests = spawn(Deno.execPath(), ["test", ...TEST_FLAGS, ...chosenTests()], {
    env: {
      [SHARED_POSTGRES]: postgres?.url,
      DENO_JOBS: FILES_AT_ONCE,
      ...!Deno.stdout.isTerminal() && { NO_COLOR: "1" },
      ...process.env,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  let tail = "";
  tests.stdout.setEncoding("utf8").on("data", (text) => {
    process.stdout.write(text);
    tail = (tail + text).slice(-TAIL_CHARACTERS);
  });
  const [code] = await once(tests, "close");
  return readCounts(tail, code === 0);
}

installPackages([...await missingPackages(), ...isInstalled(QUICK_BROWSER) ? [] : [QUICK_BROWSER]]);
const missing = await missingPackages();
if (missing.length > 0) {
  console.error(`Tests will fail without these. Run: sudo apt-get install ${missing.join(" ")}`);
}

const checks = [check("fmt --check"), check("lint"), check("check --quiet", sourceFiles())];
const counts = await runTests();
counts.failed += checks.filter((passed) => !passed).length;
if (checks.includes(false)) console.log("A check of format, lint or types failed: see the top.");
console.log(summaryLine(counts));
Deno.exitCode = counts.failed > 0 ? 1 : 0;
