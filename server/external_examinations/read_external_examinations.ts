import { sql } from "kysely";
import type { ExternalExamination } from "../../contract/api/external_examinations.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound } from "../errors.ts";
import { findPatient } from "../patients/find_patient.ts";
import { EXAM_TYPES } from "../patients/reference_lists.ts";

export async function listExternalExaminations(
  db: Db,
  actor: Actor,
  patientId: number,
): Promise<ExternalExamination[]> {
  await findPatient(db, actor, patientId);
  return await load(db, actor, "e.patientId", patientId);
}

export async function readExternalExamination(
  db: Db,
  actor: Actor,
  id: number,
): Promise<ExternalExamination> {
  const [examination] = await load(db, actor, "e.id", id);
  if (!examination) throw notFound("external examination", id);
  return examination;
}

async function load(
  db: Db,
  actor: Actor,
  by: "e.id" | "e.patientId",
  id: number,
): Promise<ExternalExamination[]> {
  const rows = await db.selectFrom("externalExaminations as e").leftJoin("samples as s", "s.id", "e.sampleId")
    .select(["e.id as externalExaminationId", "e.patientId", "e.version", "e.examTypeId", "e.started"])
    .select(["e.doctor", "e.doctorContact", "e.organisation as workspace", "e.description", "e.externalId"])
    .select(["e.sampleId", "s.name as sampleName"])
    .select(sql<number>`(select count(*) from files where external_examination_id = e.id)`.as("fileCount"))
    .where(by, "=", id).where("e.workspaceId", "=", actor.workspaceId).orderBy("e.id").execute();
  return rows.map((row) => ({ ...row, examName: EXAM_TYPES.get(row.examTypeId!) ?? null }));
}
