import { decodeText } from "../decode_text.ts";
import { MAX_SHEET_BYTES, readSampleSheet, type SampleSheet } from "./read_sample_sheet.ts";
import { sectionOf } from "./sheet_tables.ts";

/** A sheet among a run's files: what it says, or why it cannot be read. */
export type FoundSheet =
  & { path: string }
  & ({ sheet: SampleSheet; error?: never } | {
    sheet?: never;
    error: string;
  });

/** Gives no more than so many bytes from the file's start. */
export type ReadStart<F> = (file: F, bytes: number) => Promise<Uint8Array>;

export const NAMED_AS_SHEET = /sample.?sheet[^/]*\.(csv|tsv|txt)$/i;
const USUAL_NAME = /(^|\/)SampleSheet\.csv$/i;
const SNIFF_BYTES = 64 * 1024;

/** Finds each run's sheet, by its name or by its sections. The copies that a run keeps further down are not used. */
export async function findSheets<F extends { path: string }>(
  files: F[],
  read: ReadStart<F>,
): Promise<FoundSheet[]> {
  const used: F[] = [];
  const tables = files.filter(({ path }) => /(^|\/)[^./~][^/]*\.(csv|tsv|txt)$/i.test(path));
  for (const file of tables.sort((a, b) => rank(a.path) - rank(b.path) || a.path.localeCompare(b.path))) {
    if (used.some(({ path }) => outranks(path, file.path))) continue;
    if (NAMED_AS_SHEET.test(file.path) || await hasSamples(file, read)) used.push(file);
  }
  return await Promise.all(used.map((file) => openSheet(file, read)));
}

export async function openSheet<F extends { path: string }>(
  file: F,
  read: ReadStart<F>,
): Promise<FoundSheet> {
  const { path } = file;
  try {
    return { path, sheet: readSampleSheet(path, await read(file, MAX_SHEET_BYTES + 1)) };
  } catch (error) {
    return { path, error: (error as Error).message };
  }
}

/** With its closing slash; empty for a bare name. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function rank(path: string): number {
  return 2 * path.split("/").length - Number(USUAL_NAME.test(path));
}

function outranks(used: string, other: string): boolean {
  return other.startsWith(folderOf(used)) && rank(used) < rank(other);
}

async function hasSamples<F>(file: F, read: ReadStart<F>): Promise<boolean> {
  const start = await read(file, SNIFF_BYTES).catch(() => new Uint8Array());
  return decodeText(start).split(/[\r\n]/).some((line) => /^(bclconvert_)?data$/.test(sectionOf(line) ?? ""));
}
