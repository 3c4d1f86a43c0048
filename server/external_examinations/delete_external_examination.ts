import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { deleteAndPurge } from "../files/purge.ts";
import { dropUnfinishedUploads } from "../files/unfinished_uploads.ts";
import { lockPatients } from "../patients/find_patient.ts";
import type { Services } from "../services.ts";
import { findExternalExamination } from "./find_external_examination.ts";

export async function deleteExternalExamination(services: Services, actor: Actor, id: number): Promise<void> {
  await deleteAndPurge(services, async (trx) => {
    await lockPatients(trx, actor);
    return { keys: await removeExternalExamination(trx, actor, id) };
  });
  await dropUnfinishedUploads(services, (place) => place.externalExaminationId === id);
}

/** Deletes the rows, and gives the keys of the stored files for the caller to free. */
export async function removeExternalExamination(trx: Db, actor: Actor, id: number): Promise<string[]> {
  const { patientId } = await findExternalExamination(trx, actor, id, { lock: true });
  const files = await trx.deleteFrom("files").where("externalExaminationId", "=", id).returning("key")
    .execute();
  await trx.deleteFrom("externalExaminations").where("id", "=", id).execute();
  await recordEvent(trx, actor, "external_examination.delete", { patientId, externalExaminationId: id });
  return files.map(({ key }) => key);
}
