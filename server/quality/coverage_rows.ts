import type { CoverageQuery, CoverageTotals, GapRow, TargetRow } from "../../contract/api/quality.ts";
import type { CoverageGap, TargetCoverage } from "../../contract/metrics.ts";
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

export async function coveragePath(
  { db, store }: Services,
  actor: Actor,
  sampleId: number,
  kind: "target_coverage" | "gaps",
): Promise<string> {
  await findSample(db, actor, sampleId, "readResults");
  const file = await db.selectFrom("files").select("key").where("sampleId", "=", sampleId)
    .where("kind", "=", kind).executeTakeFirst();
  if (!file) throw new Refused("conflict", NO_READS);
  return store.path(file.key);
}
