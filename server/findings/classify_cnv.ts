import type { CnvDecision } from "../../contract/api/sign_out.ts";
import { classLabel, NO_CLASS } from "../../contract/classes.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { lockSample } from "../samples/find_sample.ts";
import { listCnvFindings, pickCnvs } from "./list_cnv_findings.ts";

/** The class belongs to this sample's result alone, so it is locked with the preselection. */
export function classifyCnv(db: Db, actor: Actor, decision: CnvDecision): Promise<void> {
  const { sampleId, cnvId, slot, value, note, seenValue } = decision;
  return db.transaction().execute(async (trx) => {
    const { name } = await lockSample(trx, actor, sampleId, "preselect");
    const [cnv] = pickCnvs((await listCnvFindings(trx, actor, [sampleId])).cnvs, [cnvId], name);
    const current = cnv[`class${slot}`];
    if (seenValue !== undefined && seenValue !== (current ?? NO_CLASS)) {
      const change = current === null
        ? "has just been cleared"
        : `has just been set to ${classLabel(current)} by ${cnv[`class${slot}User`]}`;
      throw new Refused("conflict", `Class ${slot} ${change}. Yours was not saved.`);
    }
    const key = { sampleId, cnvId, slot };
    await trx.deleteFrom("cnvClasses").where((eb) => eb.and(key)).execute();
    if (value !== NO_CLASS) {
      await trx.insertInto("cnvClasses").values({ ...key, value, note: note || null, userId: actor.userId })
        .execute();
    }
    await recordEvent(trx, actor, "cnv.classify", { sampleId, cnvId, [`class${slot}`]: value });
  });
}
