import type { FamilyKind } from "../../contract/family_analysis.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { publishFindings } from "./publish_findings.ts";
import { requestFamilies } from "./request_family.ts";

/**
 * Gives a locked proband or tumour these other members, which the caller has checked; none undoes the family.
 * A pair's normal is also the one that MSI is scored against, so only this function writes either.
 */
export async function setMembers(
  trx: Db,
  jobs: JobQueue,
  actor: Actor,
  { sampleId, kind }: { sampleId: number; kind: FamilyKind },
  memberIds: number[],
): Promise<void> {
  const earlier = (await trx.selectFrom("families as f").innerJoin("familyMembers as m", "m.familyId", "f.id")
    .select("m.sampleId").where("f.sampleId", "=", sampleId).execute()).map((member) => member.sampleId);
  if (kind === "pair") {
    const normalId = memberIds.at(0) ?? null;
    await trx.insertInto("msiChoices").values({ sampleId, normalId })
      .onConflict((conflict) => conflict.column("sampleId").doUpdateSet({ normalId })).execute();
  }
  const wanted = memberIds.length > 0 ? [sampleId, ...memberIds] : [];
  if (wanted.length !== earlier.length || wanted.some((id) => !earlier.includes(id))) {
    await trx.deleteFrom("families").where("sampleId", "=", sampleId).execute();
    await publishFindings(trx, earlier);
    if (wanted.length > 0) {
      const { id } = await trx.insertInto("families").values({ sampleId, kind }).returning("id")
        .executeTakeFirstOrThrow();
      await trx.insertInto("familyMembers").values(wanted.map((sampleId) => ({ familyId: id, sampleId })))
        .execute();
    }
    if (wanted.length === 0) {
      await recordEvent(trx, actor, kind === "pair" ? "msi.clear_normal" : "family.remove", { sampleId });
    } else {
      await recordEvent(trx, actor, kind === "pair" ? "msi.choose_normal" : "family.choose_members", {
        sampleId,
        sampleIds: memberIds,
      });
    }
  }
  await requestFamilies(trx, jobs, sampleId);
}
