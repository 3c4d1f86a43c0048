import { CNV_STATUS, CNV_STATUS_LABELS } from "../../contract/cnv_words.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { Refused } from "../errors.ts";
import { lockProject } from "../projects/find_project.ts";
import type { Services } from "../services.ts";
import { readCnvState } from "./cnv_state.ts";

export function restartCnv({ db, jobs }: Services, actor: Actor, projectId: number): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockProject(trx, actor, projectId);
    const state = await readCnvState(trx, projectId);
    if (!state) throw new Refused("conflict", "This project's workflow has no CNV analysis.");
    if (state.status !== CNV_STATUS.failed && !(state.status === CNV_STATUS.waiting && state.isDue)) {
      throw new Refused(
        "conflict",
        `There is no failed CNV analysis to start again. ${CNV_STATUS_LABELS[state.status]}.`,
      );
    }
    await trx.deleteFrom("cnvRuns").where("projectId", "=", projectId).execute();
    await jobs.send(trx, "cnv", { projectId });
    await recordEvent(trx, actor, "cnv.restart", { projectId });
  });
}
