import type { VariantContext } from "../../contract/api/classes.ts";
import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { findSample, requireAllowed } from "../samples/find_sample.ts";
import { hasVariant } from "../variants/locate_variant.ts";
import type { ClassKey } from "./interpretation.ts";

/**
 * Decides whether the germline or the somatic classes of a variant are meant. To change them, a sample with the
 * variant must have passed QC. They can be read for as long as they exist.
 */
export async function classKey(
  db: Db,
  actor: Actor,
  variantId: number,
  { sampleId, analysisType }: VariantContext,
  purpose: "read" | "change",
): Promise<ClassKey> {
  const { workspaceId } = actor;
  if (sampleId !== undefined) await findSample(db, actor, sampleId);
  const carriers = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .select(["w.analysisType", "s.status"]).distinct()
    .where("s.workspaceId", "=", workspaceId).where(hasVariant(variantId))
    .$if(sampleId !== undefined, (query) => query.where("s.id", "=", sampleId!)).execute();
  const classed = purpose === "read" && sampleId === undefined
    ? await db.selectFrom("variantClasses").select("analysisType")
      .where("workspaceId", "=", workspaceId).where("variantId", "=", variantId).execute()
    : [];

  const types = new Set([...carriers, ...classed].map((row) => row.analysisType));
  const meant = analysisType ?? [...types][0];
  if (!types.has(meant)) throw notFound("variant", variantId);
  if (analysisType === undefined && types.size > 1) {
    throw new Refused(
      "invalid",
      `Variant ${variantId} is in germline and in somatic samples, which are classed apart. Give id_examination or id_analysis_type.`,
    );
  }
  if (purpose === "change") {
    const samples = carriers.filter((sample) => sample.analysisType === meant);
    const allowed = samples.find(({ status }) => !refusal("classify", status, actor.roleLevel));
    requireAllowed(actor, allowed ?? samples[0], "classify");
  }
  return { workspaceId, analysisType: meant, variantId };
}
