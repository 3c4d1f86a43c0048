import type { Db } from "../db/database.ts";

/** One go at an analysis. A job that is handed out again starts a new attempt, and the older one may no longer write. */
export interface Attempt {
  analysisId: number;
  number: number;
  sampleId: number;
  earlierStatus: number;
}

/** The analysis was cancelled, or a later attempt has it. */
export class AttemptOver extends Error {
  override name = "AttemptOver";
}

/** Nothing if the analysis has already ended. */
export function beginAttempt(db: Db, analysisId: number): Promise<Attempt | undefined> {
  return db.updateTable("analyses").set((eb) => ({ attempt: eb("attempt", "+", 1) }))
    .where("id", "=", analysisId).where("state", "=", "open")
    .returning(["id as analysisId", "attempt as number", "sampleId", "earlierStatus"]).executeTakeFirst();
}

/** Runs a transaction on behalf of an attempt, provided that it is still the latest. */
export function asAttempt<T>(db: Db, attempt: Attempt, write: (trx: Db) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom("analyses").select("id")
      .where("id", "=", attempt.analysisId).where("attempt", "=", attempt.number).where("state", "=", "open")
      .forUpdate()
      .executeTakeFirstOrThrow(() =>
        new AttemptOver(`Analysis ${attempt.analysisId} was cancelled, or taken over by a later attempt.`)
      );
    return await write(trx);
  });
}

/** Shows how far an attempt has come, and what holds it up. */
export function reportStep(db: Db, attempt: Attempt, status: number, note?: string): Promise<void> {
  return asAttempt(db, attempt, async (trx) => {
    await trx.updateTable("samples").set({ status, problem: note ?? null })
      .where("id", "=", attempt.sampleId).execute();
  });
}
