import type { StoredFile } from "./api/files.ts";
import { peekColumns } from "./peek_columns.ts";
import type { PlannedSample } from "./plan_run.ts";
import { parseFileName } from "./read_files.ts";
import { columnSampleName, columnsFault } from "./vcf_columns.ts";

const NAMES_SHOWN = 4;

/** What a multi-sample VCF makes in place of the one sample that it is named for. */
export interface PlannedColumns {
  columns: string[];
  sampleNames: string[];
  /** Another of the chosen files would make a sample of the same name, so the file's name goes in front. */
  prefixColumns: boolean;
}

/** The columns of each multi-sample VCF among the files, by path. */
export async function findColumns<F extends { path: string }>(
  files: F[],
  readStart: (file: F, bytes: number) => Promise<Uint8Array>,
): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  for (const file of files.filter(({ path }) => parseFileName(path).kind === "vcf")) {
    const columns = await peekColumns((bytes) => readStart(file, bytes));
    if (columns.length > 1) found.set(file.path, columns);
  }
  return found;
}

/** Adds `joint` to the planned samples that stand for a multi-sample VCF. */
export function planColumns<F extends { path: string }>(
  samples: PlannedSample<F>[],
  found: Map<string, string[]>,
): PlannedSample<F>[] {
  const columnsOf = ({ files, conflict }: PlannedSample<F>): string[] | undefined =>
    conflict ? undefined : found.get(files[0].file.path);
  const uses = Map.groupBy(
    samples.flatMap((sample) => columnsOf(sample)?.map((one) => columnSampleName(one)) ?? sample.name),
    (name) => name,
  );
  return samples.map((sample) => {
    const columns = columnsOf(sample);
    if (!columns) return sample;
    const conflict = columnsFault(sample.files[0].filename, columns);
    if (conflict) return { ...sample, conflict };
    const prefixColumns = columns.some((column) => uses.get(columnSampleName(column))!.length > 1);
    const sampleNames = columns.map((one) => columnSampleName(one, prefixColumns ? sample.name : undefined));
    return { ...sample, joint: { columns, sampleNames, prefixColumns } };
  });
}

/** Says so if the project's samples will make a VCF's samples take other names than planned. */
export function takenNameWarning<F>(
  { name, files: [{ filename }], joint }: PlannedSample<F>,
  stored: StoredFile[],
): string | undefined {
  if (!joint || joint.prefixColumns || stored.some((file) => file.filename === filename)) return undefined;
  const taken = joint.sampleNames.find((name) => stored.some(({ sampleName }) => sampleName === name));
  const names = joint.columns.slice(0, NAMES_SHOWN).map((column) => columnSampleName(column, name));
  const shown = names.join(", ") + (joint.columns.length > NAMES_SHOWN ? " and so on" : "");
  return taken &&
    `The project already has a sample named ${taken}, so the ${joint.columns.length} columns of ${filename} ` +
      `become ${shown}.`;
}

/** A multi-sample VCF is there only if each of its columns has a sample. */
export function isStored(
  stored: StoredFile[],
  filename: string,
  md5: string,
  joint?: PlannedColumns,
): boolean {
  const copies = stored.filter((file) => file.filename === filename && file.md5 === md5);
  return copies.length >= (joint?.columns.length ?? 1);
}
