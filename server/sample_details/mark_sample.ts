import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { lockSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

interface Marks {
  sampleId: number;
  statim?: boolean;
  readyForReport?: boolean;
}

/** Sets the marks that are given; with none, ready for report. Gives the sentence to show. */
export function markSample(
  { db, jobs }: Services,
  actor: Actor,
  { sampleId, statim, readyForReport = statim === undefined || undefined }: Marks,
): Promise<string> {
  return db.transaction().execute(async (trx) => {
    const before = await lockSample(trx, actor, sampleId);
    await trx.updateTable("samples").set({ statim, readyForReport }).where("id", "=", sampleId).execute();
    if (statim === !before.statim) {
      const waiting = await trx.selectFrom("analyses").select("id as analysisId")
        .where("sampleId", "=", sampleId).where("state", "=", "open").executeTakeFirst();
      if (waiting) await jobs.prioritise(trx, "analysis", waiting, Number(statim));
      await recordEvent(trx, actor, statim ? "sample.mark_statim" : "sample.unmark_statim", { sampleId });
    }
    if (readyForReport === !before.readyForReport) {
      await recordEvent(trx, actor, readyForReport ? "sample.mark_ready" : "sample.unmark_ready", {
        sampleId,
      });
    }
    if (readyForReport) return "Sample is ready for create report.";
    if (statim === undefined) return "Sample is no longer ready for report.";
    return statim ? "Sample is marked statim." : "Sample is no longer statim.";
  });
}
