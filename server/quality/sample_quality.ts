import type { SampleQuality } from "../../contract/api/quality.ts";
import type { Actor } from "../accounts/actor.ts";
import { readIdentity } from "../identity/read_identity.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { listHotspots, listTargets } from "./coverage_rows.ts";
import { depthChart, picardFigures } from "./picard_figures.ts";
import { projectQuality } from "./project_quality.ts";

export async function sampleQuality(
  services: Services,
  actor: Actor,
  { sampleId, targetLimit }: { sampleId: number; targetLimit: number },
): Promise<SampleQuality> {
  const { projectId } = await findSample(services.db, actor, sampleId, "readResults");
  const [sample] = (await projectQuality(services.db, actor, projectId, sampleId)).samples;
  const { metrics } = sample;
  const account = sample.account!;
  const targets = metrics && targetLimit > 0
    ? await listTargets(services, actor, { sampleId, sort: "place", page: 1, pageSize: targetLimit })
    : undefined;
  return {
    sampleName: sample.name,
    warnings: sample.warnings,
    ...await readIdentity(services.db, sampleId),
    reads: metrics && {
      ...metrics.summary,
      duplicateFraction: metrics.summary.duplicateFraction ?? null,
      minDepth: metrics.settings.minDepth,
      minMappingQuality: metrics.settings.minMappingQuality,
      minBaseQuality: metrics.settings.minBaseQuality,
      gapCount: metrics.gaps.count,
      gapBases: metrics.gaps.bases,
      targetBases: metrics.gaps.targetBases,
    },
    checks: sample.checks,
    hybridMetrics: metrics?.picard.kind === "hs" ? [picardFigures(metrics.picard)] : [],
    ampliconMetrics: metrics?.picard.kind === "amplicon" ? [picardFigures(metrics.picard)] : [],
    targetRows: targets?.rows ?? [],
    targetCount: targets?.totals.count ?? null,
    hotspotRows: metrics?.hotspots ? await listHotspots(services, actor, sampleId) : [],
    noise: metrics?.noise ?? null,
    depthChart: metrics ? depthChart(metrics.picard) : [],
    account: {
      records: account.records,
      referenceRecords: account.referenceRecords ?? null,
      alleles: account.alleles ?? null,
      calls: account.calls,
      unannotated: account.unannotated ?? null,
      refMismatches: account.refMismatches ?? null,
      setAside: account.setAside,
    },
  };
}
