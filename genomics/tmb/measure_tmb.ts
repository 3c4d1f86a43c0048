import type { TmbResult } from "../../contract/biomarker_results.ts";
import { inputFile } from "../formats/input_file.ts";
import { GeneModel } from "../genes/gene_model.ts";
import { importCalls } from "../import/import_calls.ts";
import { VCF } from "../pipeline/layout.ts";
import { basesIn, type Target } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { measureDepth } from "../quality/measure_alignments.ts";
import type { Reference } from "../reference/open_reference.ts";
import { codingTerritory, withoutGaps } from "./territory.ts";
import { TMB_MIN_DEPTH, TmbTally } from "./tmb_tally.ts";

/** The mutational burden of the alignments and calls in the runner's folder. */
export async function measureTmb(
  runner: ToolRunner,
  { reference, targets, minVaf }: { reference: Reference; targets: Target[]; minVaf?: number },
): Promise<TmbResult> {
  const { geneModelPath, manifest: { contigs, sources } } = reference;
  const coding = geneModelPath ? codingTerritory(targets, GeneModel.open(geneModelPath), contigs) : undefined;
  const tally = new TmbTally({
    codingBases: coding && basesIn(coding),
    territory: coding?.length
      ? withoutGaps(coding, (await measureDepth(runner, coding, TMB_MIN_DEPTH)).gaps)
      : [],
    hasFrequencies: sources.gnomad !== undefined,
    minVaf,
  });
  await importCalls({
    vcf: inputFile(`${runner.folder}/${VCF}`),
    reference,
    onBatch: (calls) => Promise.resolve(calls.forEach((call) => tally.add(call))),
  });
  return tally.finish();
}
