import { globSync } from "node:fs";
import { relative } from "node:path";

/** They run with `--all`, or when a path names them. */
const SLOW_TESTS = [
  "server/demo/start_demo_test.ts",
  "server/quality/api_test.ts",
  "server/sign_out/sign_out_reads_test.ts",
  "server/statistics/api_test.ts",
  "tests/backup_test.ts",
  "tests/browser/accessibility_test.ts",
  "tests/browser/acmg_test.ts",
  "tests/browser/administration_test.ts",
  "tests/browser/first_steps_test.ts",
  "tests/browser/microbiome_test.ts",
  "tests/browser/project_life_test.ts",
  "tests/browser/quality_test.ts",
  "tests/cluster_test.ts",
  "tests/deployment_test.ts",
  "tests/family_reads_test.ts",
  "tests/install_test.ts",
  "tests/mail_and_logs_test.ts",
  "tests/object_store_system_test.ts",
  "tests/object_store_test.ts",
  "tests/restart_test.ts",
  "tests/slurm_test.ts",
];

/** Longest first, so that no core waits at the end for one long file. */
const ORDER = [
  "tests/walls/",
  "server/demo/",
  "tests/",
  "cli/",
  "server/variants/",
  "genomics/",
  "server/",
  "",
];

const NOT_SOURCE = ["node_modules", "data", "dist"];
const TEST_FILE = /_test\.tsx?$/;

/** What is type-checked, which tests are not. */
export function sourceFiles(): string[] {
  return typescriptFiles().filter((file) => !TEST_FILE.test(file) && !file.startsWith("tests/"));
}

/** The test files at or under the paths, in the order to start them. */
export function testFiles(paths: string[], { all }: { all: boolean }): string[] {
  const tests = typescriptFiles().filter((file) => TEST_FILE.test(file));
  const named = paths.flatMap((path) => {
    const start = relative(".", path);
    const found = tests.filter((file) => start === "" || `${file}/`.startsWith(`${start}/`));
    if (found.length === 0) throw new Error(`There is no test file at ${path}.`);
    return found;
  });
  const chosen = paths.length > 0 ? named : tests.filter((file) => all || !SLOW_TESTS.includes(file));
  const rank = (file: string): number => ORDER.findIndex((start) => file.startsWith(start));
  return [...new Set(chosen)].sort((a, b) => rank(a) - rank(b));
}

function typescriptFiles(): string[] {
  return globSync("**/*.{ts,tsx}", { exclude: NOT_SOURCE }).sort();
}
