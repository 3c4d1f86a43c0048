import { spawnSync } from "node:child_process";
import { installPackages } from "../cli/operator/install_packages.ts";
import { missingTools } from "../genomics/pipeline/tools.ts";
import { postgresPrograms } from "../tests/support/postgres.ts";

/** What only the tests run, with its Debian package. */
const TEST_PROGRAMS = { tabix: "tabix", chromium: "chromium", pdftotext: "poppler-utils" };

/** Not every distribution has it, and the tests can do without. */
const QUICK_BROWSER = "chromium-headless-shell";

/** Installs the programs that the tests need, or says how to. */
export async function installTestPrograms(): Promise<void> {
  installPackages([...await missingPackages(), ...isInstalled(QUICK_BROWSER) ? [] : [QUICK_BROWSER]]);
  const missing = await missingPackages();
  if (missing.length > 0) {
    console.error(`Tests will fail without these. Run: sudo apt-get install ${missing.join(" ")}`);
  }
}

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
