import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findProject } from "../projects/find_project.ts";
import { lockSample, type SampleRow } from "../samples/find_sample.ts";
import { callIds, loadSelection } from "./selection.ts";
import { numberArray } from "./sql_lists.ts";
import { findCalls } from "./variant_rows.ts";

interface Choice {
  projectId?: number;
  sampleId: number;
  variantIds?: number[];
}

/** Gives the number of the sample's rows that are now preselected. */
export function preselect(db: Db, actor: Actor, choice: Choice): Promise<number> {
  return changeSelection(db, actor, choice, "variant.preselect", async (trx, sample, variantIds) => {
    await findCalls(trx, { sampleName: sample.name, callSetId: sample.callSetId! }, variantIds);
    await sql`
      insert into preselections (sample_id, kind, finding_id, user_id)
      select ${sample.id}, 'variant', unnest(${numberArray(variantIds, "integer")}), ${actor.userId}
      on conflict do nothing`.execute(trx);
  });
}

/** Also takes variants that a re-run no longer calls. */
export function unpreselect(db: Db, actor: Actor, choice: Choice): Promise<number> {
  return changeSelection(db, actor, choice, "variant.unpreselect", async (trx, sample, variantIds) => {
    await trx.deleteFrom("preselections").where("sampleId", "=", sample.id).where("kind", "=", "variant")
      .where("findingId", "in", variantIds).execute();
  });
}

function changeSelection(
  db: Db,
  actor: Actor,
  { projectId, sampleId, variantIds = [] }: Choice,
  action: `variant.${string}`,
  change: (trx: Db, sample: SampleRow, variantIds: number[]) => Promise<void>,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const sample = await lockSample(trx, actor, sampleId, "preselect");
    if (projectId !== undefined && projectId !== sample.projectId) {
      await findProject(trx, actor, projectId);
      throw new Refused("invalid", `Sample ${sample.name} is not in project ${projectId}.`);
    }
    if (variantIds.length === 0) throw new Refused("invalid", "No variants are selected for the Preselect.");
    await change(trx, sample, variantIds);
    await recordEvent(trx, actor, action, { sampleId, variantIds });
    return callIds((await loadSelection(trx, [{ sampleId }])).preselected).length;
  });
}
