import { sql } from "kysely";
import { CRITERION_TITLES, parseCriterion } from "../../contract/acmg_criteria.ts";
import { pointsOf } from "../../contract/acmg_points.ts";
import type { AcmgRow, AcmgView, GenebeStatus } from "../../contract/api/acmg.ts";
import type { Actor } from "../accounts/actor.ts";
import { acmgSwitches } from "../acmg/acmg_switches.ts";
import type { Db } from "../db/database.ts";
import { locateVariant } from "../variants/locate_variant.ts";
import { GENEBE_OFF } from "./request_opinions.ts";
import { SUITABLE_VARIANT, whyUnsuitable } from "./suitability.ts";

type Progress = Pick<GenebeStatus, "state" | "text" | "canAsk">;

/** GeneBe's opinion of a variant, or why there is none. An answer stays after GeneBe is switched off. */
export async function genebeView(
  db: Db,
  actor: Actor,
  input: { variantId: number; sampleId?: number },
): Promise<AcmgView> {
  const { workspaceId } = actor;
  const { variantId, sampleId } = input;
  const { reference } = await locateVariant(db, actor, input);
  const { useClinvar, useGenebe } = await acmgSwitches(db, workspaceId);
  const unsuitable = whyUnsuitable(reference);
  const opinion = await db.selectFrom("genebeOpinions").selectAll().where("workspaceId", "=", workspaceId)
    .where("variantId", "=", variantId).executeTakeFirst();

  let progress: Progress;
  if (opinion) {
    const text = opinion.class
      ? "GeneBe's own automatic classification."
      : "GeneBe was asked, and gave no class for this variant.";
    progress = { state: "answered", text, canAsk: false };
  } else if (unsuitable) progress = { state: "unsuitable", text: unsuitable, canAsk: false };
  else if (!useGenebe) progress = { state: "off", text: GENEBE_OFF, canAsk: false };
  else progress = await requestProgress(db, workspaceId, variantId, sampleId);

  return {
    class: opinion?.class ?? null,
    points: opinion?.points ?? null,
    cautions: [],
    acmgData: opinion?.criteria.split(",").flatMap(row) ?? [],
    automaticClass: opinion?.class ?? null,
    useClinvar,
    acmgVersion: 0,
    acmgHistory: [],
    genebe: {
      ...progress,
      gene: opinion?.gene ?? null,
      transcript: opinion?.transcript ?? null,
      made: opinion?.fetchedAt ?? null,
    },
  };
}

async function requestProgress(
  db: Db,
  workspaceId: number,
  variantId: number,
  sampleId?: number,
): Promise<Progress> {
  const { rows: [found] } = await sql<{ state: string | null; problem: string | null }>`
    select r.state, r.problem from samples s left join genebe_requests r on r.sample_id = s.id, variants v
    where s.workspace_id = ${workspaceId} and ${sampleId === undefined ? sql`true` : sql`s.id = ${sampleId}`}
      and v.id = ${variantId} and ${SUITABLE_VARIANT}
      and exists (select from calls where call_set_id = s.call_set_id and variant_id = ${variantId} and not ref_mismatch offset 0)
    order by r.state = 'pending' desc nulls last, r.changed_at desc limit 1`.execute(db);
  if (!found) {
    const text = "GeneBe is asked only about known bases on a chromosome, where REF matches the genome.";
    return { state: "unsuitable", text, canAsk: false };
  }
  if (found.state === "failed") return { state: "failed", text: found.problem!, canAsk: true };
  if (found.state !== "pending") {
    return { state: "not_asked", text: "GeneBe has not been asked about this variant.", canAsk: true };
  }
  const text = found.problem
    ? `${found.problem} Readout will ask again by itself.`
    : "GeneBe is being asked about this sample.";
  return { state: "pending", text, canAsk: false };
}

/** GeneBe names the criteria that it finds met, and gives no reasons. */
function row(spelled: string): AcmgRow[] {
  const criterion = parseCriterion(spelled);
  if (!criterion) return [];
  const { code, strength } = criterion;
  const title = CRITERION_TITLES[code];
  return [{
    acmgCode: code,
    title,
    state: "met",
    strength,
    acmgText: `${title}.`,
    points: pointsOf(criterion),
    change: null,
    automatic: null,
  }];
}
