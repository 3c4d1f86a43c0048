// A new attempt starts from the beginning. These repeat one step instead, where hours of a pipeline's work are at stake.
import { setTimeout as sleep } from "node:timers/promises";
import { isConnectionLost } from "../db/connection_lost.ts";
import { storageError } from "../files/storage_error.ts";
import { log } from "../log.ts";

const PAUSES_MS = [2, 4, 8, 16, 30, 60, 60, 60].map((seconds) => seconds * 1000);
const DEADLOCK = "40P01";

/** For a short write. It waits however long it takes: without the database, no other attempt could start. */
export async function onceDatabaseAnswers(signal: AbortSignal, step: () => Promise<void>): Promise<void> {
  while (true) {
    try {
      return await step();
    } catch (error) {
      if (!isConnectionLost(error)) throw error;
      await sleep(PAUSES_MS[0], undefined, { signal });
    }
  }
}

/** Repeats a step for about four minutes, while the database or the file store is away. */
export async function outlastOutage(signal: AbortSignal, step: () => Promise<void>): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await step();
    } catch (error) {
      const passes = isConnectionLost(error) || storageError(error)?.code === "storage_unavailable" ||
        (error as { code?: string }).code === DEADLOCK;
      if (signal.aborted || !passes) throw error;
      log.warn("The results of a pipeline could not be taken in, and are tried again.", { error });
      await sleep(pause, undefined, { signal });
    }
  }
  await step();
}
