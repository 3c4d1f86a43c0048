import { basename, join, resolve } from "node:path";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { runMultiqc } from "../../genomics/quality/multiqc.ts";
import type { TaskContext } from "../jobs/tasks.ts";

interface MultiqcInput {
  /** The tools' reports on each sample. */
  samples: InputFile[][];
  title: string;
  /** The highest median depth among the samples. */
  depth: number;
  /** An empty folder to work in. */
  folder: string;
}

/** The static template lacks the icons' font, and the script that would unfold the help texts. */
const STYLES = ".glyphicon, .btn-help { display: none !important } .mqc-section-helptext { display: block }";
const ICON_FONT = /@font-face\s*\{[^}]*\.\.\/fonts\/glyphicons[^}]*\}/;

/** Returns the path of the report. */
export default async function multiqcTask(
  { samples, title, depth, folder }: MultiqcInput,
  { signal }: TaskContext<never>,
): Promise<string> {
  const folders = samples.map((_, index) => join(folder, String(index)));
  for (const [index, reports] of samples.entries()) {
    await Deno.mkdir(folders[index]);
    // MultiQC goes by file names, and the store has only keys.
    for (const { path, name } of reports) await Deno.symlink(path, join(folders[index], basename(name)));
  }
  await configure(folder, depth);
  const out = join(folder, "report.html");
  await runMultiqc({ folders, title, out, signal });
  // The page still names that font, at an address where there is none.
  await Deno.writeTextFile(out, (await Deno.readTextFile(out)).replace(ICON_FONT, ""));
  return out;
}

/** A task has a process to itself, so the variable reaches only this run of MultiQC. */
async function configure(folder: string, depth: number): Promise<void> {
  const [styles, config] = ["styles.css", "config.yaml"].map((name) => resolve(folder, name));
  await Deno.writeTextFile(styles, STYLES);
  // Picard's levels run to 100,000x, which would press every curve against the axis.
  const plots = { picard_percentage_target_bases: { xmax: Math.max(100, Math.ceil(2.5 * depth)) } };
  await Deno.writeTextFile(config, JSON.stringify({ custom_css_files: [styles], custom_plot_config: plots }));
  Deno.env.set("MULTIQC_CONFIG_PATH", config);
}
