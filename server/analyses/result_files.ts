import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Collection } from "../../contract/collections.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { READ_COUNTS, RESULTS as MICROBIOME_RESULTS } from "../../genomics/microbiome/layout.ts";
import {
  BAM,
  GAPS,
  HOTSPOTS,
  LOG,
  METRICS,
  MICROSATELLITES,
  QC_DIR,
  TARGET_COUNTS,
  TARGET_COVERAGE,
  VCF,
} from "../../genomics/pipeline/layout.ts";
import type { Db } from "../db/database.ts";
import type { FileKind } from "../db/tables/projects.ts";
import type { FileStore, StoredBlob } from "../files/file_store.ts";
import { dropMultiqc } from "../quality/multiqc_reports.ts";
import { analysisTypeOf } from "../samples/analysis_type.ts";

interface Output {
  file: string;
  kind: FileKind;
  collection: Collection;
  /** Follows the sample's name in the file's label. A tool's report keeps its own name, which MultiQC reads. */
  suffix?: string;
}

export interface ResultFile extends StoredBlob, Output {}

const FAILED_RERUN_LOG = ".failed-rerun.log";

const OUTPUTS: Output[] = [
  { file: LOG, kind: "log", collection: "m", suffix: "_run.log" },
  { file: BAM, kind: "alignments", collection: "b", suffix: ".bam" },
  { file: `${BAM}.bai`, kind: "alignments_index", collection: "b", suffix: ".bam.bai" },
  { file: VCF, kind: "variants", collection: "v", suffix: ".vcf.gz" },
  { file: `${VCF}.tbi`, kind: "variants_index", collection: "v", suffix: ".vcf.gz.tbi" },
  { file: METRICS, kind: "metrics", collection: "m", suffix: "_metrics.json" },
  { file: TARGET_COVERAGE, kind: "target_coverage", collection: "m", suffix: "_target_coverage.json" },
  { file: GAPS, kind: "gaps", collection: "m", suffix: "_gaps.json" },
  { file: HOTSPOTS, kind: "hotspots", collection: "m", suffix: "_hotspots.json" },
  { file: TARGET_COUNTS, kind: "target_counts", collection: "cnv", suffix: "_target_counts.tsv" },
  { file: MICROSATELLITES, kind: "microsatellites", collection: "m", suffix: "_microsatellites.json" },
  ...MICROBIOME_RESULTS.map((file): Output => ({
    file,
    kind: "microbiome_result",
    collection: file === READ_COUNTS ? "gf_qc" : "gf",
    suffix: `_${file}`,
  })),
];

/** Takes into the store what a run left in its folder: all of it, or the log alone. */
export async function storeResults(
  store: FileStore,
  folder: string,
  which: "all" | "log",
): Promise<ResultFile[]> {
  const reports = await readdir(join(folder, QC_DIR)).catch(() => []);
  const outputs: Output[] = [
    ...OUTPUTS,
    ...reports.map((name): Output => ({
      file: `${QC_DIR}/${name}`,
      kind: "tool_report",
      collection: "m",
    })),
  ];
  const stored: ResultFile[] = [];
  for (const output of outputs) {
    const path = join(folder, output.file);
    if ((which === "all" || output.kind === "log") && existsSync(path)) {
      stored.push({ ...output, ...await store.add(path) });
    }
  }
  return stored;
}

/** Puts a run's files in place of the earlier run's. Returns the keys to remove once the transaction has committed. */
export async function replaceResults(
  trx: Db,
  sampleId: number,
  files: ResultFile[],
  which: "all" | "log",
): Promise<string[]> {
  const { name, finishedAt, analysisType, ...owner } = await trx.selectFrom("samples")
    .select([
      "name",
      "finishedAt",
      "workspaceId",
      "projectId",
      analysisTypeOf("samples.projectId").as("analysisType"),
    ])
    .where("id", "=", sampleId).executeTakeFirstOrThrow();
  // The results that a failed re-run leaves in place keep their own log.
  const besideResults = which === "log" && finishedAt !== null;
  const kinds: FileKind[] = which === "log" ? ["log"] : [...OUTPUTS.map(({ kind }) => kind), "tool_report"];
  const earlier = await trx.deleteFrom("files").where("sampleId", "=", sampleId).where("kind", "in", kinds)
    .$if(besideResults, (query) => query.where("name", "like", `%${FAILED_RERUN_LOG}`)).returning("key")
    .execute();
  for (const { file, suffix, ...stored } of files) {
    const label = besideResults ? name + FAILED_RERUN_LOG : suffix ? name + suffix : basename(file);
    // A microbiome sample keeps its log and metrics under Quality Control.
    if (analysisType === ANALYSIS_TYPE.microbiome && stored.collection === "m") stored.collection = "gf_qc";
    await trx.insertInto("files").values({ ...owner, ...stored, sampleId, name: label }).execute();
  }
  const keys = earlier.map(({ key }) => key);
  if (which === "all") {
    for (const id of [sampleId, null]) {
      keys.push(...await dropMultiqc(trx, { projectId: owner.projectId, sampleId: id }));
    }
  }
  return keys;
}
