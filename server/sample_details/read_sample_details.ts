import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { DETAIL_FIELDS } from "../../contract/sample_details.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";

export async function readSampleDetails(db: Db, actor: Actor, sampleId: number): Promise<SampleDetails> {
  const [details] = await readDetails(db, actor, "s.id", sampleId);
  if (!details) throw notFound("sample", sampleId);
  return details;
}

export function readProjectDetails(db: Db, actor: Actor, projectId: number): Promise<SampleDetails[]> {
  return readDetails(db, actor, "s.projectId", projectId);
}

async function readDetails(
  db: Db,
  actor: Actor,
  by: "s.id" | "s.projectId",
  id: number,
): Promise<SampleDetails[]> {
  // One statement, so that the version belongs to the values.
  const rows = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin("sampleDetails as d", "d.sampleId", "s.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.projectId", "w.analysisType", "s.status"])
    .select(["s.patientId", "s.statim", "s.readyForReport"])
    .select(["d.version", ...DETAIL_FIELDS.map((field) => `d.${field}` as const)])
    .where(by, "=", id).where("s.workspaceId", "=", actor.workspaceId).orderBy("s.id").execute();
  return rows.map((row) => ({
    ...row,
    version: row.version ?? 0,
    hpo: row.hpo ?? [],
    icd11: row.icd11 ?? [],
  }));
}
