import { type Loss, LOSSES, RANKS, type Taxon } from "../../contract/microbiome.ts";
import type { MicrobiomeSummary } from "../../contract/microbiome_metrics.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { orient16s } from "./classify.ts";
import { probeReads } from "./read_fastq.ts";
import { MIN_LENGTH, withoutAdapter } from "./trim_reads.ts";

/** With fewer reads, a genus of 1% is often missed altogether. */
const MIN_READS = 500;
const WARN = { belowReads: 2000, aboveLoss: 0.5, aboveUnclassified: 0.2 };
const PROBE = { reads: 100, bases: 150, minShare: 0.1 };

export type Losses = Partial<Record<Loss, number>>;

/** Refuses a sample with too few reads left, and says where the others went. */
export function requireEnoughReads(name: string, inputReads: number, losses: Losses = {}): void {
  const left = Object.values(losses).reduce((left, reads) => left - reads, inputReads);
  if (left >= MIN_READS) return;
  const has = left === inputReads
    ? `it has ${formatCount(left)}`
    : `${formatCount(left)} of ${formatCount(inputReads)} are usable (${describeLosses(losses)})`;
  throw new InputError(
    `${name} has too few reads for a microbiome analysis: ${has}, and at least ${MIN_READS} are needed. ` +
      "Add more reads, or sequence the sample again.",
  );
}

/** Refuses reads of another kind before any long work is done on them. */
export async function require16s(
  runner: ToolRunner,
  sample: { name: string; files: InputFile[]; inputReads: number; threads: number },
): Promise<void> {
  const { name, files, inputReads, threads } = sample;
  const probe = await probeReads(files, inputReads, PROBE.reads);
  const long = probe.map(({ bases }) => withoutAdapter(bases).slice(0, PROBE.bases))
    .filter(({ length }) => length >= MIN_LENGTH);
  if (long.length < PROBE.minShare * probe.length) {
    throw new InputError(
      `The reads of ${name} are too short for 16S amplicons: nearly all have under ${MIN_LENGTH} bases. ` +
        "Check that the files belong to this workflow, and that the library is not primer dimers.",
    );
  }
  const alike = (await orient16s(runner, long, threads)).filter(Boolean).length;
  if (alike >= PROBE.minShare * long.length) return;
  throw new InputError(
    `The reads of ${name} are not 16S amplicons: ${alike} of the ${long.length} that were tried resemble a ` +
      "sequence in the reference's taxonomy. Check that the files belong to this workflow.",
  );
}

export function sampleWarnings(summary: MicrobiomeSummary, losses: Losses, taxa: Taxon[]): string[] {
  const { readsAfterAnalysis: kept, totalLoss } = summary;
  const unclassified = taxa.filter(({ lineage }) => !lineage[RANKS.indexOf("phylum")])
    .reduce((sum, { reads }) => sum + reads, 0) / kept;
  return [
    kept < WARN.belowReads &&
    `Only ${formatCount(kept, "read")} were kept. Rare taxa are missed, and diversity reads low.`,
    totalLoss > WARN.aboveLoss &&
    `${Math.round(100 * totalLoss)}% of the reads were lost (${describeLosses(losses)}).`,
    unclassified > WARN.aboveUnclassified &&
    `${Math.round(100 * unclassified)}% of the reads have no phylum. The taxonomy may not suit this sample.`,
  ].filter((warning) => warning !== false);
}

function describeLosses(losses: Losses): string {
  return Object.entries(losses).filter(([, reads]) => reads > 0).sort(([, a], [, b]) => b - a)
    .map(([reason, reads]) =>
      `${LOSSES[reason as Loss].replace(/^./, (first) => first.toLowerCase())}: ${formatCount(reads)}`
    )
    .join("; ");
}
