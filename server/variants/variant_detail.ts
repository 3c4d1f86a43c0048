import type { VariantDetail } from "../../contract/api/variants.ts";
import { SOURCE_KINDS, SOURCE_LABELS } from "../../contract/reference.ts";
import type { Actor } from "../accounts/actor.ts";
import { classHistory } from "../classes/interpretation.ts";
import { partnerClasses } from "../classes/partners.ts";
import type { Db } from "../db/database.ts";
import { listCarriers } from "../frequencies/list_carriers.ts";
import { openScope } from "./grid_scope.ts";
import { loadRows } from "./load_rows.ts";
import { locateVariant } from "./locate_variant.ts";
import { findCalls } from "./variant_rows.ts";

const CARRIERS_LISTED = 50;

export async function variantDetail(
  db: Db,
  actor: Actor,
  sampleId: number,
  variantId: number,
): Promise<VariantDetail> {
  const scope = await openScope(db, actor, { sampleId });
  const [variant] = await loadRows(db, scope, await findCalls(db, scope.samples[0], [variantId]));
  const { annotation, reference } = await locateVariant(db, actor, { variantId, sampleId });
  const carriers = (await listCarriers(db, actor, variantId)).filter((carrier) =>
    carrier.sampleId !== sampleId
  );
  const key = { workspaceId: actor.workspaceId, analysisType: scope.analysisType, variantId };
  return {
    variant,
    annotation,
    assembly: reference.assembly,
    synthetic: reference.synthetic,
    referenceVersion: reference.version,
    sources: SOURCE_KINDS.map((kind) => ({
      kind,
      label: SOURCE_LABELS[kind],
      installed: kind in reference.sources,
      release: reference.sources[kind]?.release ?? null,
    })),
    carriers: carriers.slice(0, CARRIERS_LISTED),
    carrierCount: carriers.length,
    classHistory: await classHistory(db, key),
    partnerClasses: await partnerClasses(db, key),
  };
}
