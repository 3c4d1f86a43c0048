import { basename, join } from "node:path";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { runMultiqc } from "../../genomics/quality/multiqc.ts";
import type { TaskContext } from "../jobs/tasks.ts";

interface MultiqcInput {
  /** The tools' reports on each sample. */
  samples: InputFile[][];
  title: string;
  /** An empty folder to work in. */
  folder: string;
}

/** Returns the path of the report. */
export default async function multiqcTask(
  { samples, title, folder }: MultiqcInput,
  { signal }: TaskContext<never>,
): Promise<string> {
  const folders = samples.map((_, index) => join(folder, String(index)));
  for (const [index, reports] of samples.entries()) {
    await Deno.mkdir(folders[index]);
    // MultiQC goes by file names, and the store has only keys.
    for (const { path, name } of reports) await Deno.symlink(path, join(folders[index], basename(name)));
  }
  const out = join(folder, "report.html");
  await runMultiqc({ folders, title, out, signal });
  return out;
}
