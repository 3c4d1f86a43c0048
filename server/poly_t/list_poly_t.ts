import { sql } from "kysely";
import type { PolyTRow } from "../../contract/api/poly_t.ts";
import type { PolyTResult } from "../../contract/poly_t.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";

const FROM_VCF = "An uploaded VCF has no reads to genotype.";
const NOT_RUN = "The sample was analysed before its workflow had PolyT. Reanalyse it.";

/** A row for each of the analysed samples whose workflow has PolyT, or had. The highest coverage first. */
export async function listPolyT(db: Db, actor: Actor, sampleIds: number[]): Promise<PolyTRow[]> {
  const result = sql<PolyTResult | null>`c.metrics -> 'polyT'`;
  const samples = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .innerJoin("callSets as c", "c.id", "s.callSetId").leftJoin("genotypeTicks as t", "t.sampleId", "s.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.status", "t.genotype as ticked"])
    .select([result.as("result"), sql<boolean>`c.metrics is not null`.as("hasReads")])
    .where("s.id", "in", sampleIds).where("s.workspaceId", "=", actor.workspaceId)
    .where((eb) =>
      eb.or([eb("w.polyT", "is not", null), eb("t.genotype", "is not", null), eb(result, "is not", null)])
    )
    .orderBy("s.id").execute();
  return samples.map(({ sampleId, sampleName, status, ticked, result, hasReads }): PolyTRow => {
    const found = result?.status === "genotyped" ? result : undefined;
    const readyForReport = found !== undefined && ticked === found.genotype;
    return {
      sampleId,
      sampleName,
      polyT: found?.genotype ?? null,
      alleles: found?.alleles ?? [],
      coverage: result?.coverage ?? null,
      vaf: found?.alleles[0].frequency ?? null,
      prediction: found ? Number(found.confidence === "HIGH") : null,
      doubts: found?.doubts ?? [],
      reason: result ? (result.status === "no_result" ? result.reason : null) : hasReads ? NOT_RUN : FROM_VCF,
      readyForReport,
      lostGenotype: readyForReport ? null : ticked,
      signedOut: readyForReport && status === STATUS.signedOut,
    };
  }).sort((a, b) => (b.coverage ?? -1) - (a.coverage ?? -1));
}
