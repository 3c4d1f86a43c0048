import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { shownAlerts } from "./list_alerts.ts";
import { lockAlerts } from "./raise_alerts.ts";

/** For the samples that the item lists now. One that joins it later opens it again. */
export function acknowledgeAlert(
  db: Db,
  actor: Actor,
  { alertId, sampleIds: seen, note }: { alertId: number; sampleIds?: number[]; note?: string },
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockAlerts(trx, actor.workspaceId);
    const { rows } = await sql<{ sampleId: number; variantId: number; isOpen: boolean }>`
      select a.sample_id, a.variant_id, acknowledged_at is null as is_open from ${
      shownAlerts(actor.workspaceId)
    }
      where alert_id = ${alertId} order by a.sample_id`.execute(trx);
    if (rows.length === 0) throw notFound("alert", alertId);
    const sampleIds = rows.filter(({ isOpen }) => isOpen).map(({ sampleId }) => sampleId);
    if (sampleIds.length === 0) {
      throw new Refused("conflict", "This change has already been acknowledged. Your note was not saved.");
    }
    if (seen && sampleIds.some((id) => !seen.includes(id))) {
      throw new Refused(
        "conflict",
        "Another sample has just been found to carry this variant. Look at it, then acknowledge again.",
      );
    }
    await trx.updateTable("alerts")
      .set({ acknowledgedBy: actor.userId, acknowledgedAt: sql`now()`, note: note || null })
      .where("alertId", "=", alertId).where("sampleId", "in", sampleIds).execute();
    await recordEvent(trx, actor, "alert.acknowledge", { alertId, variantId: rows[0].variantId, sampleIds });
  });
}
