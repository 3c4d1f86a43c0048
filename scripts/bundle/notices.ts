import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${"=".repeat(80)}\n`;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** The licences of the npm packages that these files come from. */
export function thirdPartyNotices(files: string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return [
    "Readout's bundle carries parts of these packages, each under its own licence.",
    ...[...folders].map(noticeOf).sort(),
    readFileSync(join(import.meta.dirname!, "pglite_notices.txt"), "utf8"),
  ].join(RULE);
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license = "see below", author }: Manifest = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  const holder = typeof author === "object" ? author.name : author ?? "its authors";
  const text = texts.join("\n\n") || `By ${holder}. The package has no licence file.`;
  return `${name} ${version} (${license})\n\n${text}`;
}
