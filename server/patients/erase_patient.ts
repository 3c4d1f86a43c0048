import type { Erasure } from "../../contract/api/patients.ts";
import { counted } from "../../contract/format.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { recordEvent } from "../audit/record_event.ts";
import { requestCnvAfterAnalysis } from "../cnv/run_cnv_job.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { removeExternalExamination } from "../external_examinations/delete_external_examination.ts";
import { discardFamilyResults } from "../families/discard_results.ts";
import { deleteAndPurge } from "../files/purge.ts";
import { dropUnfinishedUploads } from "../files/unfinished_uploads.ts";
import { forgetIdentity } from "../identity/forget_identity.ts";
import { eraseSampleDetails } from "../sample_details/erase_sample_details.ts";
import { linkPatient } from "../sample_details/link_patient.ts";
import type { Services } from "../services.ts";
import { eraseAlertNotes } from "../updates/erase_alert_notes.ts";
import { findPatient, lockPatients } from "./find_patient.ts";
import { listPatientSamples } from "./list_patients.ts";

export async function previewErasure(db: Db, actor: Actor, patientId: number): Promise<Erasure> {
  const samples = await listPatientSamples(db, actor, patientId);
  const counts = await db.selectFrom("externalExaminations as e")
    .leftJoin("files as f", "f.externalExaminationId", "e.id")
    .select(({ fn }) => [
      fn.count<number>("e.id").distinct().as("externalExaminationCount"),
      fn.count<number>("f.id").as("fileCount"),
    ])
    .where("e.patientId", "=", patientId).executeTakeFirstOrThrow();
  return { samples, ...counts, signedReports: await signedReports(db, patientId) };
}

/** Erases all that names the person, or nothing. Signed reports go only if `confirmed` holds every one. */
export async function erasePatient(
  services: Services,
  actor: Actor,
  patientId: number,
  confirmed: number[] = [],
): Promise<void> {
  const { examinations } = await deleteAndPurge(services, async (trx) => {
    await lockPatients(trx, actor);
    await findPatient(trx, actor, patientId);
    // Held from here, so that no report can be signed after the list is checked.
    const samples = await trx.selectFrom("samples").select(["id as sampleId", "patientId"])
      .where("patientId", "=", patientId).orderBy("id").forUpdate().execute();
    const reports = await signedReports(trx, patientId);
    if (reports.some(({ signOutId }) => !confirmed.includes(signOutId))) {
      const listed = reports.map(({ signOutId, sampleName }) => `${signOutId} (${sampleName})`).join(", ");
      throw new Refused(
        "conflict",
        `This patient has ${counted(reports.length, "signed report")}: ${listed}. ` +
          "Nothing was erased. Confirm that the reports go too.",
      );
    }

    const keys: string[] = [];
    for (const { signOutId } of reports) keys.push(await eraseReport(trx, services, actor, signOutId));
    const examinations = await trx.selectFrom("externalExaminations").select("id")
      .where("patientId", "=", patientId).execute();
    for (const { id } of examinations) keys.push(...await removeExternalExamination(trx, actor, id));
    for (const sample of samples) {
      await discardFamilyResults(trx, sample.sampleId);
      await forgetIdentity(trx, sample.sampleId);
      await eraseAlertNotes(trx, sample.sampleId);
      await eraseSampleDetails(trx, actor, sample.sampleId);
      await linkPatient(trx, actor, sample, null);
    }
    await trx.deleteFrom("patients").where("id", "=", patientId).execute();
    await recordEvent(trx, actor, "patient.erase", { patientId });
    return { keys, examinations };
  });
  await dropUnfinishedUploads(
    services,
    (place) => examinations.some(({ id }) => id === place.externalExaminationId),
  );
}

function signedReports(db: Db, patientId: number): Promise<Erasure["signedReports"]> {
  return db.selectFrom("signOuts as o").innerJoin("samples as s", "s.id", "o.sampleId")
    .select(["o.id as signOutId", "s.name as sampleName", "o.createdAt as made", "o.resetAt"])
    .select(userName("o.userId").as("userName"))
    .where(({ fn }) => fn.coalesce("o.patientId", "s.patientId"), "=", patientId).orderBy("o.id").execute();
}

/** Gives the key of the PDF. Without its report, the sample is no longer signed out. */
async function eraseReport(trx: Db, { jobs }: Services, actor: Actor, signOutId: number): Promise<string> {
  await trx.deleteFrom("signedFindings").where("signOutId", "=", signOutId).execute();
  const { sampleId, pdfKey, resetAt } = await trx.deleteFrom("signOuts").where("id", "=", signOutId)
    .returning(["sampleId", "pdfKey", "resetAt"]).executeTakeFirstOrThrow();
  // After a reset, the sample may have been signed out for someone else.
  if (resetAt === null) {
    await trx.updateTable("samples").set({ status: STATUS.passed })
      .where("id", "=", sampleId).where("status", "=", STATUS.signedOut).execute();
  }
  await requestCnvAfterAnalysis(trx, jobs, sampleId);
  await recordEvent(trx, actor, "report.erase", { sampleId, signOutId });
  return pdfKey;
}
