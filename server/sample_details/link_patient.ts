import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { recountSample } from "../frequencies/count_samples.ts";
import { judgeWithOthers } from "../identity/judge_identity.ts";

/** Links a locked sample to a patient, or to none. The caller holds `lockPatients` and has found the patient. */
export async function linkPatient(
  trx: Db,
  actor: Actor,
  { sampleId, patientId: earlier }: { sampleId: number; patientId: number | null },
  patientId: number | null,
): Promise<void> {
  if (patientId === earlier) return;
  await trx.updateTable("samples").set({ patientId }).where("id", "=", sampleId).execute();
  // An external examination refers only to its own patient's samples.
  await trx.updateTable("externalExaminations")
    .set((eb) => ({ sampleId: null, version: eb("version", "+", 1) }))
    .where("sampleId", "=", sampleId).execute();
  await recountSample(trx, sampleId);
  await judgeWithOthers(trx, sampleId, earlier);
  if (earlier) await recordEvent(trx, actor, "sample.unlink_patient", { sampleId, patientId: earlier });
  if (patientId) await recordEvent(trx, actor, "sample.link_patient", { sampleId, patientId });
}
