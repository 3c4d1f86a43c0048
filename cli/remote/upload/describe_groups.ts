import { counted, createFormat } from "../../../contract/format.ts";
import type { FileGroups, SampleFiles } from "../../../contract/read_files.ts";
import type { LocalFile } from "./find_files.ts";

/** A run folder holds thousands of files that are not reads. */
const MAX_SET_ASIDE_LISTED = 20;

export const { bytes: formatBytes } = createFormat({ numbers: "en", timeZone: "UTC" });

export function filesOf({ lanes, vcf }: SampleFiles<LocalFile>): LocalFile[] {
  return [...lanes.flatMap(({ r1, r2 }) => [r1, r2]), vcf].filter((file) => file !== undefined);
}

/** Which file goes to which sample, and which goes nowhere. */
export function describeGroups({ samples, setAside }: FileGroups<LocalFile>): string {
  const lines = samples.flatMap((sample) => [
    `Sample ${sample.name}`,
    ...sample.conflict ? [`  will not be sent: ${sample.conflict}`] : [
      ...filesOf(sample).map(({ path, size }) => `  ${path} (${formatBytes(size)})`),
      ...sample.missing.map((name) => `  ${name} is missing`),
    ],
  ]);
  for (const [reason, files] of Map.groupBy(setAside, ({ reason }) => reason)) {
    lines.push(`Set aside, ${counted(files.length, "file")}: ${reason}`);
    lines.push(...files.slice(0, MAX_SET_ASIDE_LISTED).map(({ file }) => `  ${file.path}`));
    if (files.length > MAX_SET_ASIDE_LISTED) lines.push(`  and ${files.length - MAX_SET_ASIDE_LISTED} more`);
  }
  return lines.join("\n");
}
