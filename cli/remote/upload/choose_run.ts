import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { findColumns, planColumns } from "../../../contract/plan_columns.ts";
import { type PlannedSample, planRun, type RunPlan } from "../../../contract/plan_run.ts";
import { findSheets, type FoundSheet, openSheet } from "../../../contract/sample_sheet/find_sheets.ts";
import { fileFailure } from "../file_failure.ts";
import { findFiles, type LocalFile } from "./find_files.ts";

export interface RunOptions {
  /** False for --no-sample-sheet. */
  sampleSheet?: string | false;
  sampleProject?: string[];
  only?: string[];
  exclude?: string[];
}

export type LocalSample = PlannedSample<LocalFile>;

export interface ChosenRun extends RunPlan<LocalFile> {
  sheets: FoundSheet[];
  /** The names of the samples that the options leave out. */
  leftOut: string[];
}

/** Searches the paths, and applies the options. One that fits nothing is refused: it may be a slip of the hand. */
export async function chooseRun(paths: string[], options: RunOptions): Promise<ChosenRun> {
  const { sampleProject = [], only = [], exclude = [] } = options;
  const found = await findFiles(paths);
  const pathPatterns = exclude.filter((pattern) => pattern.includes("/"));
  const namePatterns = exclude.filter((pattern) => !pattern.includes("/"));
  const excluded = new Set(pathPatterns.flatMap((pattern) => {
    const wanted = new RegExp(`(^|/)${wildcards(pattern.replace(/^\.?\/|\/$/g, ""))}(/|$)`);
    const files = found.files.filter(({ path }) => wanted.test(path.normalize("NFC")));
    if (files.length === 0) throw new Error(`--exclude ${pattern} fits no file. Nothing was sent.`);
    return files;
  }));
  const files = found.files.filter((file) => !excluded.has(file));
  const sheets = await sheetsOf(files, options.sampleSheet);
  const plan = planRun(files, sheets, found.skipped);
  if (excluded.size > 0) plan.setAside.set("--exclude names it.", [...excluded].map(({ path }) => path));

  const known = [
    ...plan.samples.map(({ name, sheetId, sheetProjects }) => ({ names: [name, sheetId], sheetProjects })),
    ...plan.absent.map(({ id, name, projects }) => ({ names: [name, id], sheetProjects: projects })),
  ];
  const fits = (pattern: string, names: (string | undefined)[]): boolean =>
    names.some((name) => name !== undefined && new RegExp(`^${wildcards(pattern)}$`).test(name));
  const unknown = [...only, ...namePatterns].find((one) => !known.some(({ names }) => fits(one, names)));
  if (unknown !== undefined) {
    throw new Error(
      `No sample is named ${unknown}. --dry-run lists them. To leave out a folder, end its name with a slash.`,
    );
  }
  const projects = [...new Set(known.flatMap(({ sheetProjects }) => sheetProjects))];
  const stray = sampleProject.find((one) => !projects.includes(one.normalize("NFC")));
  if (stray !== undefined) {
    const choices = projects.length > 0
      ? `Choose from: ${projects.join(", ")}`
      : "No sample sheet names any.";
    throw new Error(`There is no Sample_Project ${stray}. ${choices}`);
  }

  const chosen = known.map(({ names, sheetProjects }) =>
    (only.length === 0 || only.some((one) => fits(one, names))) &&
    (sampleProject.length === 0 ||
      sampleProject.some((one) => sheetProjects.includes(one.normalize("NFC")))) &&
    !namePatterns.some((one) => fits(one, names))
  );
  const samples = plan.samples.filter((_, index) => chosen[index]);
  const columns = await findColumns(samples.map(({ files }) => files[0].file), readStart);
  return {
    sheets,
    samples: planColumns(samples, columns),
    leftOut: plan.samples.filter((_, index) => !chosen[index]).map(({ name }) => name),
    absent: plan.absent.filter((_, index) => chosen[plan.samples.length + index]),
    setAside: plan.setAside,
  };
}

async function sheetsOf(files: LocalFile[], named?: string | false): Promise<FoundSheet[]> {
  if (named === false) return [];
  const sheets = named ? [await openSheet({ path: named }, readStart)] : await findSheets(files, readStart);
  const error = sheets.find(({ error }) => error)?.error;
  if (error) throw new Error(`${error}\nNothing was sent. --no-sample-sheet goes by the files' names alone.`);
  return sheets;
}

function readStart({ path }: { path: string }, bytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: bytes - 1 })).catch(fileFailure("read", path));
}

function wildcards(pattern: string): string {
  return pattern.normalize("NFC").replace(/[.+^${}()|[\]\\]/g, "\\$&").replaceAll("?", "[^/]")
    .replace(/\*+/g, "[^/]*");
}
