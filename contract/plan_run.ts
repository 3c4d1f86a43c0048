import type { PlannedColumns } from "./plan_columns.ts";
import { groupFiles, parseFileName, type SampleFiles } from "./read_files.ts";
import type { SkippedFolder } from "./run_folder.ts";
import { folderOf, type FoundSheet, NAMED_AS_SHEET } from "./sample_sheet/find_sheets.ts";
import { matchSheet, type SheetMatch } from "./sample_sheet/match_sheet.ts";
import type { SheetSample } from "./sample_sheet/read_sample_sheet.ts";

export interface PlannedFile<F> {
  file: F;
  /** The name to send it under. The server makes samples by it. */
  filename: string;
}

export interface PlannedSample<F> extends Pick<SampleFiles<F>, "name" | "missing" | "conflict"> {
  files: PlannedFile<F>[];
  /** Its Sample_ID and Sample_Project in the sheet. */
  sheetId?: string;
  sheetProjects: string[];
  warnings: string[];
  /** The sheet puts it on a lane from which it has no files. One of its warnings names the lane. */
  lacksLane: boolean;
  /** Its one file is a multi-sample VCF. */
  joint?: PlannedColumns;
}

export interface RunPlan<F> {
  samples: PlannedSample<F>[];
  /** The paths of the files and folders that go nowhere, by reason. */
  setAside: Map<string, string[]>;
  /** The sheet's samples that have no file. */
  absent: SheetSample[];
}

interface Placed<F> extends PlannedFile<F> {
  name: string;
  sample?: string;
  lane?: string;
  match?: SheetMatch;
}

/** What an upload of these files would make. Paths have forward slashes. */
export function planRun<F extends { path: string }>(
  files: F[],
  sheets: FoundSheet[],
  skipped: SkippedFolder[] = [],
): RunPlan<F> {
  const placed = files.filter(({ path }) => !sheets.some((sheet) => sheet.path === path))
    .map((file) => place(file, sheets));
  const groups = groupFiles(placed);
  const bySample = Map.groupBy(placed, ({ sample }) => sample);
  const hasSheet = sheets.some(({ sheet }) => sheet);
  const matched = new Set(placed.map(({ match }) => match?.listed));
  const aside = [
    ...groups.setAside.map(({ file, reason }) => ({
      path: file.file.path,
      reason: NAMED_AS_SHEET.test(file.name) ? "It is a sample sheet that is not used." : reason,
    })),
    ...skipped.map(({ path, reason }) => ({ path: `${path}/`, reason })),
  ];
  return {
    samples: groups.samples.map(({ name, missing, conflict }) => {
      const own = bySample.get(name)!.sort((a, b) => a.name.localeCompare(b.name, "en"));
      const listed = own.flatMap(({ match }) => match?.listed ?? []);
      return {
        name,
        missing,
        conflict,
        files: own.map(({ file, filename }) => ({ file, filename })),
        sheetId: listed[0]?.id,
        sheetProjects: [...new Set(listed.flatMap(({ projects }) => projects))],
        warnings: [
          ...hasSheet ? againstSheet(own) : [],
          ...conflict ? [] : acrossFolders(own),
          ...unpaired(name, bySample),
        ],
        lacksLane: lackingLanes(own).length > 0,
      };
    }),
    setAside: new Map(
      [...Map.groupBy(aside, ({ reason }) => reason)].map(([why, all]) => [why, all.map(({ path }) => path)]),
    ),
    absent: sheets.flatMap(({ sheet }) => sheet?.samples.filter((sample) => !matched.has(sample)) ?? []),
  };
}

function place<F extends { path: string }>(file: F, sheets: FoundSheet[]): Placed<F> {
  const folder = folderOf(file.path);
  const filename = file.path.slice(folder.length).normalize("NFC");
  const parsed = parseFileName(filename);
  if (parsed.kind === "set_aside") return { file, filename, name: file.path };
  const { lane, sheetNumber } = parsed.kind === "reads" ? parsed : {};
  const match = matchSheet(sheets, file.path, parsed.sample, sheetNumber);
  const id = match?.shared && match.listed?.id.replace(/[^\p{L}\d_-]/gu, "-");
  const sentAs = id ? id + filename.slice(parsed.sample.length) : filename;
  const sent = parseFileName(sentAs);
  const sample = sent.kind === "set_aside" ? undefined : sent.sample;
  return { file, filename: sentAs, name: folder + sentAs, sample, lane, match };
}

function againstSheet<F>(own: Placed<F>[]): string[] {
  if (own.some(({ match }) => !match)) return ["It is not in the sample sheet."];
  if (own.some(({ match }) => !match!.listed)) return ["Several samples in the sheet have this name."];
  const lacking = lackingLanes(own);
  if (lacking.length === 0) return [];
  const lanes = `${lacking.length > 1 ? "lanes" : "lane"} ${lacking.join(", ")}`;
  return [`It has no files from ${lanes}, where the sample sheet puts it.`];
}

function lackingLanes<F>(own: Placed<F>[]): number[] {
  // Files without a lane in their names hold all lanes.
  if (own.some(({ lane, match }) => !lane || !match?.listed)) return [];
  const present = new Set(own.map(({ lane }) => parseInt(lane!.slice(1))));
  return own[0].match!.listed!.lanes.filter((lane) => !present.has(lane));
}

/** Trimming tools write after the read's number, as in A_R1_trimmed.fq, where it is taken for part of a name. */
function unpaired(name: string, samples: Map<string | undefined, unknown>): string[] {
  const other = name.replace(/(?<=[._-]R)[12](?=[._-])/i, (read) => read === "1" ? "2" : "1");
  if (other === name || !samples.has(other)) return [];
  return [`It looks like the mate of ${other}. To pair them, end their names in _R1 and _R2.`];
}

function acrossFolders<F>(own: Placed<F>[]): string[] {
  const { size } = new Set(own.map(({ name }) => folderOf(name)));
  return size > 1 ? [`Its files come from ${size} folders. Check that they are all one sample's.`] : [];
}
