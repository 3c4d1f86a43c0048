import { IDENTITY_PREFIX, isIdentityWarning } from "../../contract/identity.ts";
import { STATUS } from "../../contract/statuses.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { readIdentity } from "./read_identity.ts";

/**
 * Brings the samples' identity warnings up to date, in the transaction that changed what they rest on. A sample
 * that awaits QC takes the status to match. One that has passed keeps its status, and gets the warning all the same.
 */
export async function judgeIdentity(trx: Db, sampleIds: number[]): Promise<void> {
  if (sampleIds.length === 0) return;
  const samples = await trx.selectFrom("samples").select(["id", "workspaceId", "status", "warnings"])
    .where("id", "in", sampleIds).where("callSetId", "is not", null).orderBy("id").forNoKeyUpdate().execute();
  for (const sample of samples) {
    const { identityChecks } = await readIdentity(trx, sample.id);
    const warnings = [
      ...sample.warnings.filter((warning) => !isIdentityWarning(warning)),
      ...identityChecks.filter(({ outcome }) => outcome === "warning").map(({ text }) =>
        IDENTITY_PREFIX + text
      ),
    ];
    if (warnings.join("\n") === sample.warnings.join("\n")) continue;
    const awaitsQc = sample.status === STATUS.finished || sample.status === STATUS.finishedWithWarnings;
    const status = warnings.length > 0 ? STATUS.finishedWithWarnings : STATUS.finished;
    await trx.updateTable("samples").set({ warnings, ...awaitsQc && { status } }).where("id", "=", sample.id)
      .execute();
    await recordEvent(trx, sample, "sample.identity", { sampleId: sample.id });
  }
}

/** After a change of the sex on a patient's card. */
export async function judgePatient(trx: Db, patientId: number): Promise<void> {
  await judgeIdentity(trx, await samplesOf(trx, patientId));
}

/** After a sample's patient has changed from `earlier`. */
export async function judgeWithOthers(trx: Db, sampleId: number, earlier: number | null): Promise<void> {
  await judgeIdentity(trx, [sampleId, ...await dependants(trx, sampleId), ...await samplesOf(trx, earlier)]);
}

/** The samples whose warnings may rest on this one: its patient's, and other patients' that match it. */
export async function dependants(trx: Db, sampleId: number): Promise<number[]> {
  const sample = await trx.selectFrom("samples").select("patientId").where("id", "=", sampleId)
    .executeTakeFirst();
  const matching = await trx.selectFrom("samePersons as m").innerJoin("samples as s", "s.id", "m.otherId")
    .select("s.id").where("m.sampleId", "=", sampleId).where("s.patientId", "is not", null).execute();
  return [...matching.map(({ id }) => id), ...await samplesOf(trx, sample?.patientId ?? null)];
}

async function samplesOf(trx: Db, patientId: number | null): Promise<number[]> {
  if (patientId === null) return [];
  const samples = await trx.selectFrom("samples").select("id").where("patientId", "=", patientId).execute();
  return samples.map(({ id }) => id);
}
