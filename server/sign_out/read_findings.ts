import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { InHouseFrequencies, type VariantRow } from "../../contract/api/variant_row.ts";
import type { Actor } from "../accounts/actor.ts";
import { readAnnotations } from "../call_sets/read_annotations.ts";
import type { Db } from "../db/database.ts";
import type { ReportVariant } from "../reports/report_content.ts";
import { bySignificance, copiesAt, variantLabel } from "../reports/variant_words.ts";
import { loadSelection } from "../variants/selection.ts";
import { variantRows } from "../variants/variant_rows.ts";
import { otherEffects } from "./other_effects.ts";
import { readCriteria } from "./read_criteria.ts";
import type { SignOutState } from "./sign_out_state.ts";

interface Sample {
  sampleId: number;
  analysisType: number;
  annotationVersion: string;
  assembly: string;
  gender: SampleDetails["gender"];
}

const NOT_FROZEN = [...Object.keys(InHouseFrequencies.shape), "selectionState", "calledIn"];

/** The variants to sign, the most significant first, and the preselected ones that are not among them. */
export async function readFindings(
  db: Db,
  actor: Actor,
  sample: Sample,
  variantIds: number[],
  filterGenes: string[],
): Promise<{ variants: ReportVariant[] } & Pick<SignOutState, "twiceReviewed" | "leftOut">> {
  const leftOut = await readLeftOut(db, actor, sample, variantIds);
  if (variantIds.length === 0) return { variants: [], twiceReviewed: [], leftOut };

  const rows = await variantRows(db, actor, sample.sampleId, variantIds);
  const annotations = await readAnnotations(db, sample.annotationVersion, variantIds);
  const criteria = await readCriteria(
    db,
    { ...sample, workspaceId: actor.workspaceId },
    variantIds,
    annotations,
  );
  const freeze = (row: VariantRow): ReportVariant => {
    const found = annotations.get(row.variantId);
    const frozen = {
      ...row,
      acmgCriteria: criteria.get(row.variantId)!,
      otherEffects: otherEffects(found, filterGenes),
      copies: copiesAt(row, sample.assembly, sample.gender),
      gnomad: found?.gnomad,
      gnomadDoubt: found?.gnomadDoubt,
      gnomadUncovered: found?.gnomadUncovered,
    };
    for (const field of NOT_FROZEN) Reflect.deleteProperty(frozen, field);
    return frozen;
  };
  // By user and not by name: two people can share one, and one person can change theirs.
  const reviewed = await db.selectFrom("variantClasses").select("variantId")
    .where("workspaceId", "=", actor.workspaceId).where("analysisType", "=", sample.analysisType)
    .where("variantId", "in", variantIds).where("classA", "is not", null).where("classB", "is not", null)
    .whereRef("userA", "!=", "userB").orderBy("variantId").execute();
  return {
    variants: rows.map(freeze).sort(bySignificance),
    twiceReviewed: reviewed.map(({ variantId }) => variantId),
    leftOut,
  };
}

async function readLeftOut(
  db: Db,
  actor: Actor,
  sample: Sample,
  signed: number[],
): Promise<SignOutState["leftOut"]> {
  const others = (await loadSelection(db, [sample])).preselected.filter(({ variantId }) =>
    !signed.includes(variantId)
  );
  const called = others.filter(({ callId }) => callId !== null).map(({ variantId }) => variantId);
  const uncalled = others.filter(({ callId }) => callId === null).map(({ variantId }) => variantId);
  const rows = called.length === 0 ? [] : await variantRows(db, actor, sample.sampleId, called);
  const lost = uncalled.length === 0
    ? []
    : await db.selectFrom("variants").selectAll().where("id", "in", uncalled).orderBy("id").execute();
  return [
    ...rows.map((row) => ({ variantId: row.variantId, label: variantLabel(row) })),
    ...lost.map((variant) => ({
      variantId: variant.id,
      label: `${variantLabel({ ...variant, gene: null, hgvsc: null })} (no longer called)`,
    })),
  ];
}
