import { sql } from "kysely";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { listCnvs } from "../cnv/list_cnvs.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { Refused } from "../errors.ts";
import { pickCnvs } from "../findings/list_cnv_findings.ts";
import { otherFindings } from "../findings/other_findings.ts";
import { findProject } from "../projects/find_project.ts";
import { lockSample, type SampleRow } from "../samples/find_sample.ts";
import { callIds, loadSelection } from "./selection.ts";
import { findCalls } from "./variant_rows.ts";

interface Choice {
  projectId?: number;
  sampleId: number;
  variantIds?: number[];
  cnvIds?: number[];
}

type IdsByKind = Record<"variant" | "cnv", number[]>;

/** Gives the number of the sample's findings that are now preselected. */
export function preselect(db: Db, actor: Actor, choice: Choice): Promise<number> {
  return changeSelection(db, actor, choice, "variant.preselect", async (trx, sample, chosen) => {
    await findCalls(trx, { sampleName: sample.name, callSetId: sample.callSetId! }, chosen.variant);
    pickCnvs(await listCnvs(trx, actor, [sample.id]), chosen.cnv, sample.name);
    for (const [kind, ids] of Object.entries(chosen)) {
      await sql`
        insert into preselections (sample_id, kind, finding_id, user_id)
        select ${sample.id}, ${kind}, unnest(${numberArray(ids, "integer")}), ${actor.userId}
        on conflict do nothing`.execute(trx);
    }
  });
}

/** Also takes findings that a re-run no longer calls. */
export function unpreselect(db: Db, actor: Actor, choice: Choice): Promise<number> {
  return changeSelection(db, actor, choice, "variant.unpreselect", async (trx, sample, chosen) => {
    for (const [kind, ids] of Object.entries(chosen)) {
      await sql`
        delete from preselections
        where sample_id = ${sample.id} and kind = ${kind} and finding_id = any (${
        numberArray(ids, "integer")
      })`
        .execute(trx);
    }
  });
}

function changeSelection(
  db: Db,
  actor: Actor,
  { projectId, sampleId, variantIds = [], cnvIds = [] }: Choice,
  action: `variant.${string}`,
  change: (trx: Db, sample: SampleRow, chosen: IdsByKind) => Promise<void>,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const sample = await lockSample(trx, actor, sampleId, "preselect");
    if (projectId !== undefined && projectId !== sample.projectId) {
      await findProject(trx, actor, projectId);
      throw new Refused("invalid", `Sample ${sample.name} is not in project ${projectId}.`);
    }
    if (variantIds.length + cnvIds.length === 0) {
      throw new Refused("invalid", "No variants are selected for the Preselect.");
    }
    await change(trx, sample, { variant: variantIds, cnv: cnvIds });
    await recordEvent(trx, actor, action, { sampleId, variantIds, ...cnvIds.length > 0 && { cnvIds } });
    const { preselected } = await loadSelection(trx, [{ sampleId }]);
    return callIds(preselected).length + (await otherFindings(trx, actor, [sampleId])).preselectedCount;
  });
}
