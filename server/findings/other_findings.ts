import type { VariantPage } from "../../contract/api/variants.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { listPolyT } from "../poly_t/list_poly_t.ts";
import { listCnvFindings } from "./list_cnv_findings.ts";

export type OtherFindings = Pick<
  VariantPage,
  "cnvData" | "polyTData" | "preselectedCnvsWithoutCall" | "preselectedCount" | "signedOutCount"
>;

/** The samples' CNVs and PolyT genotypes, and how many of these are chosen. */
export async function otherFindings(db: Db, actor: Actor, sampleIds: number[]): Promise<OtherFindings> {
  const { cnvs, lost } = await listCnvFindings(db, actor, sampleIds);
  const polyT = await listPolyT(db, actor, sampleIds);
  return {
    cnvData: cnvs,
    polyTData: polyT,
    preselectedCnvsWithoutCall: lost,
    preselectedCount: cnvs.filter(({ preselected }) => preselected).length +
      polyT.filter(({ readyForReport }) => readyForReport).length,
    signedOutCount: cnvs.filter(({ selectionState }) => selectionState === SELECTION_STATE.signedOut).length +
      polyT.filter(({ signedOut }) => signedOut).length,
  };
}
