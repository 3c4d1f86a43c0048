import type { Allele } from "../../contract/effects.ts";
import { DEFAULT_MIN_VAF } from "../../contract/workflows.ts";
import { checkLane } from "../formats/fastq/check_fastq.ts";
import { alignReads } from "../pipeline/align_reads.ts";
import { PrimerClipper } from "../pipeline/amplicons/primer_clipper.ts";
import type { AnalysisOptions } from "../pipeline/analyse_sample.ts";
import { QC_DIR } from "../pipeline/layout.ts";
import { planRegions } from "../pipeline/plan_regions.ts";
import { loadPrimers } from "../pipeline/primers.ts";
import { readCalls, type TestCall } from "../pipeline/test_support.ts";
import { ToolRunner } from "../pipeline/tool_runner.ts";
import { ensureAlignerIndex } from "../reference/aligner_index.ts";
import { callSomatic } from "./call_somatic.ts";

/** The somatic calls of `analyseSample`, without the quality control that takes half of its time. */
export async function alignAndCall(
  { name, reference, targets, primers, lanes: [lane], out }: Omit<AnalysisOptions, "threads">,
): Promise<[Allele, TestCall][]> {
  await Deno.mkdir(`${out}/${QC_DIR}`, { recursive: true });
  await using runner = new ToolRunner(out, () => {});
  await alignReads(runner, {
    name,
    lanes: [{ ...lane, facts: await checkLane(lane) }],
    index: await ensureAlignerIndex(reference),
    markDuplicates: !primers,
    clipper: primers && new PrimerClipper((await loadPrimers(primers, reference)).primers),
    threads: 1,
  });
  const { calling: regions } = await planRegions(targets, reference.manifest.contigs, 10);
  const assay = primers ? "amplicon" : "capture";
  await callSomatic(runner, { sample: name, reference, regions, assay, minVaf: DEFAULT_MIN_VAF });
  return await readCalls(out);
}
