import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { DETAIL_FIELDS } from "../../contract/sample_details.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";

export async function readSampleDetails(db: Db, actor: Actor, sampleId: number): Promise<SampleDetails> {
  // One statement, so that the version belongs to the values.
  const row = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin("sampleDetails as d", "d.sampleId", "s.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.projectId", "w.analysisType", "s.status"])
    .select(["s.patientId", "s.statim", "s.readyForReport"])
    .select(["d.version", ...DETAIL_FIELDS.map((field) => `d.${field}` as const)])
    .where("s.id", "=", sampleId).where("s.workspaceId", "=", actor.workspaceId).executeTakeFirst();
  if (!row) throw notFound("sample", sampleId);
  return { ...row, version: row.version ?? 0, hpo: row.hpo ?? [], icd11: row.icd11 ?? [] };
}
