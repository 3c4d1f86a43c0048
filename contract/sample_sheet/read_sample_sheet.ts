import { decodeText } from "../decode_text.ts";
import { readTable, SheetError, type SheetLine, type SheetRow, splitSections } from "./sheet_tables.ts";

export const MAX_SHEET_BYTES = 4 * 1024 * 1024;
const MAX_WARNINGS = 20;

export interface SheetSample {
  id: string;
  /** bcl2fastq names the files by this where it is given, BCL Convert by the ID. */
  name?: string;
  /** Its place among the sheet's samples: 3 in `S1_S3_L001_R1_001`. */
  number: number;
  projects: string[];
  /** Empty where the sheet names no lanes. */
  lanes: number[];
}

export interface SampleSheet {
  version: 1 | 2;
  samples: SheetSample[];
  warnings: string[];
}

/** Reads an Illumina sample sheet, as the instrument wrote it or as a spreadsheet saved it again. */
export function readSampleSheet(file: string, bytes: Uint8Array): SampleSheet {
  if (bytes.length > MAX_SHEET_BYTES) throw new SheetError(`${file} is over 4 MB. Is it a sample sheet?`);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 || bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new SheetError(`${file} is an Excel workbook. Save the sample sheet as CSV.`);
  }
  const sections = splitSections(decodeText(bytes));
  const version = sections.has("bclconvert_data") ? 2 : 1;
  const parts = sections.get("bclconvert_data") ?? sections.get("data");
  const rows = parts?.flatMap((lines) => readSection(file, lines)) ?? readTable(file, sections.get("")![0]);
  if (!rows) {
    throw new SheetError(`${file} has no [Data] or [BCLConvert_Data] section. Is it a whole sample sheet?`);
  }

  const warnings: string[] = [];
  const samples = collectSamples(file, rows, (line, cause) => {
    if (warnings.length < MAX_WARNINGS) warnings.push(`${file}, line ${line}: ${cause}`);
  });
  if (samples.size === 0) throw new SheetError(`${file} lists no samples. Is it a whole sample sheet?`);
  // BaseSpace keeps the projects of a version 2 sheet in a section of its own.
  for (
    const { cells } of sections.get("cloud_data")?.flatMap((lines) => readTable(file, lines) ?? []) ?? []
  ) {
    const [sample, project] = [samples.get(cells.get("sampleid")!), cells.get("projectname")];
    if (project && sample?.projects.length === 0) sample.projects.push(project);
  }
  return { version, samples: [...samples.values()], warnings };
}

function readSection(file: string, lines: SheetLine[]): SheetRow[] {
  const rows = readTable(file, lines);
  if (rows) return rows;
  const { number } = lines[1] ?? lines[0];
  throw SheetError.at(file, number, "no column is titled Sample_ID. Restore the row of titles.");
}

function collectSamples(
  file: string,
  rows: SheetRow[],
  warn: (line: number, cause: string) => void,
): Map<string, SheetSample> {
  const samples = new Map<string, SheetSample>();
  const idsByName = new Map<string, string>();
  const idsByIndex = new Map<string, string>();
  for (const { line, cells } of rows) {
    const [id, name, project] = ["sampleid", "samplename", "sampleproject"].map((title) =>
      cells.get(title)?.replace(/\p{Cc}/gu, " ").slice(0, 200) || undefined
    );
    if (!id && name) throw SheetError.at(file, line, `sample ${name} has no Sample_ID. Give it one.`);
    if (!id) {
      warn(line, "the row has no Sample_ID, and is left out.");
      continue;
    }
    const sample = samples.get(id) ?? { id, name, number: samples.size + 1, projects: [], lanes: [] };
    if (name && (sample.name ??= name) !== name) {
      throw SheetError.at(
        file,
        line,
        `${id} is named ${name} here, but ${sample.name} above. Give it one name.`,
      );
    }
    if (name && !idsByName.has(name)) idsByName.set(name, id);
    else if (name && !samples.has(id)) {
      warn(line, `${id} and ${idsByName.get(name)} are both named ${name}. Their samples go by Sample_ID.`);
    }
    samples.set(id, sample);
    if (project && !sample.projects.includes(project)) sample.projects.push(project);

    const lanes = parseLanes(file, line, cells.get("lane") ?? "");
    sample.lanes = [...new Set([...sample.lanes, ...lanes])].sort((a, b) => a - b);
    const index = [cells.get("index"), cells.get("index2")].filter(Boolean).join("+").toUpperCase();
    const key = `${lanes} ${index}`;
    const other = idsByIndex.get(key) ?? id;
    if (index && other !== id) warn(line, `${id} has the index of ${other} on the same lane.`);
    idsByIndex.set(key, other);
  }
  return samples;
}

function parseLanes(file: string, line: number, text: string): number[] {
  const lanes = text.replace(/^(\d)[.,]0+$/, "$1").split(/[+;,\s]+/).filter(Boolean);
  if (lanes.every((lane) => /^0*[1-9]\d?$/.test(lane))) return lanes.map(Number);
  const shown = JSON.stringify(text.slice(0, 40));
  throw SheetError.at(file, line, `the lane is ${shown}. Write its number, with a row for each lane.`);
}
