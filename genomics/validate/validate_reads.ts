import { dirname } from "node:path";
import { groupFiles } from "../../contract/read_files.ts";
import { checkFastq, checkLane } from "../formats/fastq/check_fastq.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { FileReport } from "./file_report.ts";
import { orRefusal } from "./or_refusal.ts";

interface Lane {
  files: InputFile[];
  sample?: string;
  warnings: string[];
}

/** Checks FASTQ files as an analysis would, mates together. */
export async function validateReads(files: InputFile[]): Promise<FileReport[]> {
  const reports: FileReport[] = [];
  for (const inFolder of Map.groupBy(files, ({ path }) => dirname(path)).values()) {
    for (const lane of lanesOf(inFolder)) reports.push(...await validateLane(lane));
  }
  return reports;
}

function lanesOf(files: InputFile[]): Lane[] {
  const { samples, setAside } = groupFiles(files);
  const lanes: Lane[] = samples.flatMap(({ name, lanes, missing, conflict }) =>
    lanes.map(({ r1, r2 }) => ({
      files: [r1, r2].filter((file) => file !== undefined),
      sample: name,
      warnings: [
        ...conflict ? [conflict] : [],
        ...r1 && r2 || missing.length === 0 ? [] : [`Mates are not checked without ${missing.join(", ")}.`],
      ],
    }))
  );
  const grouped = new Set(lanes.flatMap((lane) => lane.files));
  for (const file of files.filter((file) => !grouped.has(file))) {
    const reason = setAside.find((aside) => aside.file === file)?.reason ??
      "Its name does not mark it as reads of a lane of its own.";
    lanes.push({ files: [file], warnings: [`An upload would not use ${file.name}. ${reason}`] });
  }
  return lanes;
}

async function validateLane({ files, sample, warnings }: Lane): Promise<FileReport[]> {
  const [r1, r2] = files;
  const lane = await orRefusal(checkLane({ r1, r2 }));
  const report = (file: InputFile, reads?: number, error?: string): FileReport => {
    const mate = files.find((other) => other !== file)?.name;
    const whose = `${sample ? `, sample ${sample}` : ""}${mate && !error ? `, paired with ${mate}` : ""}`;
    const bases = lane instanceof InputError ? undefined : lane.bases;
    return {
      path: file.path,
      format: "fastq",
      ok: !error,
      error,
      summary: reads === undefined ? [] : [`${formatCount(reads, "read")}${whose}`],
      facts: { reads, sample, mate, [mate ? "basesWithMate" : "bases"]: bases },
      warnings,
    };
  };
  if (!(lane instanceof InputError)) return files.map((file) => report(file, lane.reads));

  // Only a refused lane is read again, to tell a damaged file from its sound mate and to count what can be read.
  const alone = await Promise.all(files.map((file) => orRefusal(checkFastq(file))));
  const damaged = alone.some((facts) => facts instanceof InputError);
  return alone.map((facts, index) =>
    facts instanceof InputError
      ? report(files[index], undefined, facts.message)
      : report(files[index], facts.reads, damaged ? "Its mate is refused." : lane.message)
  );
}
