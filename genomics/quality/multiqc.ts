import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ToolRunner } from "../pipeline/tool_runner.ts";

export interface MultiqcOptions {
  /** The `qc/` folders of analyses, or any that hold their files. */
  folders: string[];
  title: string;
  /** The HTML file to write. */
  out: string;
  signal?: AbortSignal;
}

const REPORT = "report.html";

/** Writes one self-contained HTML report on the fastp and Picard files in the folders. */
export async function runMultiqc({ folders, title, out, signal }: MultiqcOptions): Promise<void> {
  await using scratch = await mkdtempDisposable(join(tmpdir(), "readout-multiqc-"));
  await copyReports(folders, `${scratch.path}/qc`);
  const config = {
    // MultiQC puts the title into its page as it is.
    title: title.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
    show_analysis_paths: false,
    // Its own list would cut a name such as "S1_trimmed" short, and so merge two samples.
    fn_clean_exts: [".fastp.json", ".hs_metrics.txt", ".pcr_metrics.txt"],
    fn_clean_trim: [],
    // Picard gives 0 for these on a deep panel.
    picard_config: { HsMetrics_table_cols_hidden: ["HET_SNP_SENSITIVITY", "HET_SNP_Q"] },
  };
  await Deno.writeTextFile(`${scratch.path}/config.yaml`, JSON.stringify(config));
  await using runner = new ToolRunner(scratch.path, () => {}, signal);
  await runner.run("The MultiQC report", [
    "multiqc",
    ...["--cl-config", "no_version_check: true", "--config", "config.yaml", "--no-megaqc-upload"],
    ...["--module", "fastp", "--module", "picard", "--fn_as_s_name"],
    // Debian's default template loads its charting scripts from the internet; this one has no scripts.
    ...["--template", "simple", "--flat", "--no-data-dir", "--no-ansi", "--filename", REPORT, "qc"],
  ]);
  await Deno.copyFile(`${scratch.path}/${REPORT}`, out).catch((error) => {
    const empty = error instanceof Deno.errors.NotFound &&
      !Deno.readDirSync(scratch.path).some((f) => f.name === REPORT);
    throw empty ? new Error("There is no MultiQC report: no fastp or Picard results were found.") : error;
  });
}

/** MultiQC keeps only the last of two samples with one name, so later ones are numbered. */
async function copyReports(folders: string[], into: string): Promise<void> {
  await Deno.mkdir(into);
  const taken = new Set<string>();
  for (const folder of folders) {
    const files = (await Array.fromAsync(Deno.readDir(folder))).filter((file) => !file.isDirectory);
    let prefix = "";
    for (let copy = 2; files.some(({ name }) => taken.has(prefix + name)); copy++) prefix = `(${copy}) `;
    for (const { name } of files) {
      taken.add(prefix + name);
      await Deno.copyFile(resolve(folder, name), `${into}/${prefix}${name}`);
    }
  }
}
