import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { lockSample } from "../samples/find_sample.ts";
import { listPolyT } from "./list_poly_t.ts";

export function tickPolyT(db: Db, actor: Actor, sampleId: number, ticked: boolean): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { name } = await lockSample(trx, actor, sampleId, "preselect");
    await trx.deleteFrom("genotypeTicks").where("sampleId", "=", sampleId).execute();
    if (ticked) {
      const [row] = await listPolyT(trx, actor, [sampleId]);
      if (!row?.polyT) {
        const reason = row?.reason ?? "Its workflow does not have PolyT.";
        throw new Refused("conflict", `Sample ${name} has no PolyT genotype to report. ${reason}`);
      }
      await trx.insertInto("genotypeTicks").values({ sampleId, genotype: row.polyT }).execute();
    }
    await recordEvent(trx, actor, ticked ? "poly_t.tick" : "poly_t.untick", { sampleId });
  });
}
