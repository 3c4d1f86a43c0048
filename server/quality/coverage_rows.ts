import type {
  CoverageQuery,
  CoverageTotals,
  GapRow,
  HotspotRow,
  TargetRow,
} from "../../contract/api/quality.ts";
import type { CoverageGap, HotspotCoverage, TargetCoverage } from "../../contract/metrics.ts";
import { NO_READS } from "../../contract/quality_labels.ts";
import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { pageCoverage } from "./page_coverage.ts";

export async function listTargets(
  services: Services,
  actor: Actor,
  query: CoverageQuery,
): Promise<{ rows: TargetRow[]; totals: CoverageTotals }> {
  const path = await coveragePath(services, actor, query.sampleId, "target_coverage");
  const { rows, totals } = await pageCoverage<TargetCoverage>(path, query);
  return {
    totals,
    rows: rows.map(({ start, end, ...row }) => ({ ...row, firstBase: start, lastBase: end })),
  };
}

export async function listGaps(
  services: Services,
  actor: Actor,
  query: CoverageQuery,
): Promise<{ rows: GapRow[]; totals: CoverageTotals }> {
  const path = await coveragePath(services, actor, query.sampleId, "gaps");
  const { rows, totals } = await pageCoverage<CoverageGap>(path, query);
  return {
    totals,
    rows: rows.map(({ target, contig, start, end, minDepth, meanDepth, genes }) => ({
      name: target ?? null,
      contig,
      firstBase: start,
      lastBase: end,
      length: end - start + 1,
      minCoverage: minDepth,
      meanCoverage: meanDepth,
      genes: genes.map(({ gene, transcript, exon }) => ({ gene, transcript, exon: exon ?? null })),
    })),
  };
}

export async function listHotspots(
  services: Services,
  actor: Actor,
  sampleId: number,
): Promise<HotspotRow[]> {
  const path = await coveragePath(services, actor, sampleId, "hotspots");
  const rows: HotspotCoverage[] = JSON.parse(await Deno.readTextFile(path));
  return rows.map(({ name, gene, contig, start, end, minDepth, meanDepth, state }) => ({
    name: name ?? null,
    gene: gene ?? null,
    contig,
    firstBase: start,
    lastBase: end,
    minCoverage: minDepth,
    meanCoverage: meanDepth,
    state,
  }));
}

export async function coveragePath(
  { db, store }: Services,
  actor: Actor,
  sampleId: number,
  kind: "target_coverage" | "gaps" | "hotspots",
): Promise<string> {
  await findSample(db, actor, sampleId, "readResults");
  const file = await db.selectFrom("files").select("key").where("sampleId", "=", sampleId)
    .where("kind", "=", kind).executeTakeFirst();
  if (!file) throw new Refused("conflict", NO_READS);
  return await store.localPath(file.key);
}
