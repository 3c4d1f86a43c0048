import { createHash } from "node:crypto";
import type { ListPreview, ListRequest, ListRow } from "../../contract/api/lists.ts";
import { counted } from "../../contract/format.ts";
import { askDateOrder, askExisting, type ListKind } from "../../contract/lists.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordVisit } from "../audit/record_visit.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import type { Plan, Planner } from "./plan.ts";
import { planDetails } from "./plan_details.ts";
import { planPanel } from "./plan_panel.ts";
import { planPatients } from "./plan_patients.ts";
import { planPedigree } from "./plan_pedigree.ts";

const PLANNERS: Record<ListKind, Planner> = {
  patients: planPatients,
  details: planDetails,
  pedigree: planPedigree,
  panel: planPanel,
};

const TO_DO = { add: "to add", change: "to change", remove: "to remove", none: "unchanged" };
const DONE = { add: "added", change: "changed", remove: "removed", none: "unchanged" };
const MAX_ERRORS_TOLD = 20;

export async function previewList(
  services: Services,
  actor: Actor,
  request: ListRequest,
): Promise<ListPreview> {
  const preview = await PLANNERS[request.kind](
    services,
    actor,
    request,
    (plan) => Promise.resolve(describe(plan, request)),
  );
  // Showing what a card holds is a look at the card.
  for (const { patientId, changes } of preview.rows) {
    if (patientId && changes.some(({ before }) => before !== null)) {
      await recordVisit(services.db, actor, "patient.open", { patientId });
    }
  }
  return preview;
}

export function importList(
  services: Services,
  actor: Actor,
  request: ListRequest & { fingerprint?: string },
): Promise<ListPreview & { message: string }> {
  return PLANNERS[request.kind](services, actor, request, async (plan) => {
    const preview = describe(plan, request);
    if ((request.fingerprint ?? preview.fingerprint) !== preview.fingerprint) {
      throw new Refused(
        "conflict",
        "Someone has changed these records since the preview. Nothing was imported. Look at the preview again.",
      );
    }
    const obstacles = findObstacles(preview, request);
    if (obstacles.length > 0) {
      throw new Refused("invalid", ["Nothing was imported.", ...obstacles].join("\n"));
    }
    await plan.apply();
    const summary = summarise(plan, DONE);
    return { ...preview, summary, message: `${request.filename} was imported. ${summary}` };
  });
}

function describe(plan: Plan, request: ListRequest): ListPreview {
  const { rows, warnings, ambiguousDate = null, unknownGenes = 0 } = plan;
  const differences = rows.flatMap(({ changes }) => changes).filter(({ before }) => before !== null).length;
  return {
    rows,
    summary: summarise(plan, TO_DO),
    warnings,
    ambiguousDate,
    differences,
    unknownGenes,
    ready: findObstacles({ rows, ambiguousDate, differences }, request).length === 0,
    fingerprint: createHash("sha256").update(JSON.stringify([request.existing, rows])).digest("hex"),
  };
}

function findObstacles(
  { rows, ambiguousDate, differences }: Pick<ListPreview, "rows" | "ambiguousDate" | "differences">,
  { filename, dateOrder, existing }: ListRequest,
): string[] {
  const errors = rows.flatMap(({ line, errors }) =>
    errors.map((error) => `${filename}, line ${line}: ${error}`)
  );
  const untold = errors.length - MAX_ERRORS_TOLD;
  return [
    ...errors.slice(0, MAX_ERRORS_TOLD),
    untold > 0 && `The preview has ${counted(untold, "more error")}.`,
    ambiguousDate && !dateOrder &&
    `${askDateOrder(ambiguousDate)} Send date_order: day-first or month-first.`,
    differences > 0 && !existing && `${askExisting(differences)} Send existing: keep or replace.`,
  ].filter((obstacle) => typeof obstacle === "string");
}

function summarise({ rows, noun }: Plan, words: Record<ListRow["action"], string>): string {
  const byOutcome = Map.groupBy(
    rows,
    ({ action, errors }) => errors.length > 0 ? "with errors" : words[action],
  );
  const parts = [...Object.values(words), "with errors"].filter((outcome) => byOutcome.has(outcome))
    .map((outcome) => `${byOutcome.get(outcome)!.length} ${outcome}`);
  return `${counted(rows.length, noun)}: ${parts.join(", ")}.`;
}
