import { counted, createFormat } from "../../../contract/format.ts";
import type { ChosenRun, LocalSample } from "./choose_run.ts";

/** A run folder holds many files that are not reads. */
const MAX_SET_ASIDE_LISTED = 10;

export const { bytes: formatBytes } = createFormat({ numbers: "en", timeZone: "UTC" });

/** Which file goes to which sample, and which goes nowhere. */
export function describeRun({ sheets, samples, setAside, leftOut }: ChosenRun): string {
  const lines = [
    ...sheets.map(({ path, sheet }) => `Sample sheet ${path}: ${counted(sheet!.samples.length, "sample")}`),
    ...samples.flatMap(describeSample),
    ...leftOut.length > 0 ? [`Left out, ${counted(leftOut.length, "sample")}: ${leftOut.join(", ")}`] : [],
  ];
  for (const [reason, paths] of setAside) {
    const noun = paths.every((path) => path.endsWith("/")) ? "folder" : "file";
    lines.push(`Set aside, ${counted(paths.length, noun)}: ${reason}`);
    lines.push(...paths.slice(0, MAX_SET_ASIDE_LISTED).map((path) => `  ${path}`));
    if (paths.length > MAX_SET_ASIDE_LISTED) lines.push(`  and ${paths.length - MAX_SET_ASIDE_LISTED} more`);
  }
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n");
}

/** What deserves a look before the files go. */
export function runWarnings({ sheets, samples, absent }: ChosenRun, projectChosen: boolean): string[] {
  const projects = [...new Set(samples.flatMap(({ sheetProjects }) => sheetProjects))];
  return [
    ...sheets.flatMap(({ sheet }) => sheet!.warnings),
    ...samples.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`)),
    ...absent.map(({ id }) => `${id}: It is in the sample sheet, but has no files.`),
    ...projects.length > 1 && !projectChosen
      ? [`The samples are of several projects: ${projects.join(", ")}. --sample-project sends only one.`]
      : [],
  ];
}

function describeSample(
  { name, sheetId, sheetProjects, files, missing, conflict, joint }: LocalSample,
): string[] {
  const inSheet = [
    ...sheetId && sheetId !== name ? [`Sample_ID ${sheetId}`] : [],
    ...sheetProjects.map((project) => `Sample_Project ${project}`),
  ];
  return [
    joint
      ? `Samples ${joint.sampleNames.join(", ")}, one for each column`
      : `Sample ${name}${inSheet.length > 0 ? ` (${inSheet.join(", ")})` : ""}`,
    ...conflict ? [`  will not be sent: ${conflict}`] : [
      ...files.map(({ file: { path, size }, filename }) =>
        `  ${path} (${formatBytes(size)})${path.normalize("NFC").endsWith(filename) ? "" : ` as ${filename}`}`
      ),
      ...missing.map((mate) => `  ${mate} is missing`),
    ],
  ];
}
