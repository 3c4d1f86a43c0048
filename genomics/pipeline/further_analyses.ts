import type { MicrosatelliteProfile } from "../../contract/biomarker_results.ts";
import type { FurtherMetrics } from "../../contract/further_metrics.ts";
import type { PolyTResult } from "../../contract/poly_t.ts";
import type { Assay } from "../../contract/workflows.ts";
import { countTargetReads } from "../cnv/count_target_reads.ts";
import { InputError } from "../formats/input_error.ts";
import { Genome } from "../genome/genome.ts";
import type { Reference } from "../reference/open_reference.ts";
import { genotypePolyT } from "../repeats/genotype_poly_t.ts";
import { locatePolyT } from "../repeats/locate_poly_t.ts";
import { measureMicrosatellites } from "../repeats/measure_microsatellites.ts";
import { baselineControl, type MsiControl, normalControl } from "../repeats/msi_control.ts";
import { readProfile } from "../repeats/read_profile.ts";
import { scoreMsi, summariseMicrosatellites } from "../repeats/score_msi.ts";
import { spanningReads } from "../repeats/spanning_reads.ts";
import { measureTmb } from "../tmb/measure_tmb.ts";
import { MICROSATELLITES } from "./layout.ts";
import type { Regions } from "./plan_regions.ts";
import type { ToolRunner } from "./tool_runner.ts";

export interface FurtherOptions {
  /** The place of the TG and poly-T tract, as `contig:start-end`. */
  polyT?: string;
  /** What to score MSI against. Each is the results folder of a somatic analysis, or its `microsatellites.json`. */
  msiNormal?: string;
  msiBaseline?: string[];
}

interface Context extends FurtherOptions {
  name: string;
  type: "germline" | "somatic";
  assay: Assay;
  reference: Reference;
  regions: Regions;
  minVaf?: number;
}

/** Refuses faulty options at once, and not after the reads have been aligned. */
export async function checkFurtherOptions(
  options: FurtherOptions & Pick<Context, "reference"> & Partial<Pick<Context, "type">>,
): Promise<void> {
  if (options.polyT) locatePolyT(options.reference, options.polyT);
  if (await readControl(options) && options.type !== "somatic") {
    throw new InputError("MSI is scored for somatic analyses only. Analyse the sample as somatic.");
  }
}

/** The analyses beside small variants. The alignments and the calls are in the runner's folder. */
export async function furtherAnalyses(
  runner: ToolRunner,
  context: Context,
): Promise<FurtherMetrics & { warnings: string[] }> {
  const { assay, reference, regions: { targets }, type } = context;
  using genome = Genome.open(reference.fastaPath);
  if (assay !== "genome") await countTargetReads(runner, { targets, assay });
  const polyT = context.polyT ? await analysePolyT(runner, genome, reference, context.polyT) : undefined;
  return {
    ...polyT && { polyT },
    ...type === "somatic" && await analyseTumour(runner, genome, context),
    warnings: polyT?.status === "no_result" ? [`PolyT has no genotype. ${polyT.reason}`] : [],
  };
}

async function analysePolyT(
  runner: ToolRunner,
  genome: Genome,
  reference: Reference,
  place: string,
): Promise<PolyTResult> {
  const tract = locatePolyT(reference, place);
  const [reads] = await spanningReads(runner, genome, [tract]);
  return genotypePolyT(tract, reads);
}

async function analyseTumour(runner: ToolRunner, genome: Genome, context: Context): Promise<FurtherMetrics> {
  const { name, assay, reference, regions: { calling, targets }, minVaf } = context;
  const profile: MicrosatelliteProfile = {
    sample: name,
    assembly: reference.manifest.assembly,
    // A whole genome's targets are its coding exons, which hold enough sites and are quick to search.
    sites: await measureMicrosatellites(runner, genome, assay === "genome" ? targets : calling),
  };
  await Deno.writeTextFile(`${runner.folder}/${MICROSATELLITES}`, `${JSON.stringify(profile)}\n`);
  const control = await readControl(context, name);
  return {
    microsatellites: summariseMicrosatellites(profile),
    ...control && { msi: scoreMsi(profile, control).result },
    tmb: await measureTmb(runner, { reference, targets, minVaf }),
  };
}

/** A sample is left out of its own baseline. */
async function readControl(
  { msiNormal, msiBaseline = [] }: FurtherOptions,
  sample?: string,
): Promise<MsiControl | undefined> {
  if (msiNormal && msiBaseline.length > 0) {
    throw new InputError("MSI is scored against a matched normal or a baseline, not both. Give one of them.");
  }
  if (msiNormal) return normalControl(await readProfile(msiNormal));
  if (msiBaseline.length === 0) return undefined;
  const profiles = await Promise.all(msiBaseline.map(readProfile));
  const others = new Map(profiles.map((profile) => [profile.sample, profile]));
  if (sample) others.delete(sample);
  return baselineControl([...others.values()]);
}
