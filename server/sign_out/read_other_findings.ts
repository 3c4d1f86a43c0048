import type { PolyTRow } from "../../contract/api/poly_t.ts";
import { CnvToSign } from "../../contract/api/sign_out.ts";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { CnvFinding, NamedCnv } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { listCnvFindings, pickCnvs } from "../findings/list_cnv_findings.ts";
import { listPolyT } from "../poly_t/list_poly_t.ts";
import { bySignificance, highestClass, isUnclassified } from "../reports/variant_words.ts";

export interface OtherFindings {
  /** The highest class first. */
  cnvs: CnvToSign[];
  /** Those whose classes A and B were set by two different people. */
  twiceReviewedCnvs: number[];
  leftOutCnvs: NamedCnv[];
  unreportedCnvs: NamedCnv[];
  /** Left out with neither a suggestion nor a class, as a tumour's can be. */
  unjudgedCnvs: NamedCnv[];
  /** Ticked or not. */
  polyT: PolyTRow | null;
}

/** The CNVs to sign, those that the signer would be leaving out, and the PolyT genotype. */
export async function readOtherFindings(
  db: Db,
  actor: Actor,
  { sampleId, sampleName }: { sampleId: number; sampleName: string },
  cnvIds: number[],
): Promise<OtherFindings> {
  const { cnvs, lost } = await listCnvFindings(db, actor, [sampleId]);
  const signed = pickCnvs(cnvs, cnvIds, sampleName);
  const others = cnvs.filter((cnv) => !signed.includes(cnv));
  const named = (cnv: CnvFinding): NamedCnv => ({ sampleId, cnvId: cnv.cnvId, label: cnvLabel(cnv) });
  const reviewed = signed.length === 0 ? [] : await db.selectFrom("cnvClasses").select("cnvId")
    .where("sampleId", "=", sampleId).where("cnvId", "in", cnvIds).groupBy("cnvId")
    .having(({ fn }) => fn.count("userId").distinct(), "=", 2).orderBy("cnvId").execute();
  const [polyT = null] = await listPolyT(db, actor, [sampleId]);
  return {
    cnvs: signed.map((cnv) => CnvToSign.parse(cnv)).sort(bySignificance),
    twiceReviewedCnvs: reviewed.map(({ cnvId }) => cnvId),
    leftOutCnvs: [
      ...others.filter(({ preselected }) => preselected).map(named),
      ...lost.map((cnv) => ({ ...cnv, label: `${cnv.label} (no longer called)` })),
    ],
    unreportedCnvs: others.filter((cnv) =>
      Math.max(highestClass(cnv), cnv.dosageClass ?? 0) >= LIKELY_PATHOGENIC
    ).map(named),
    unjudgedCnvs: others.filter((cnv) => !cnv.preselected && cnv.dosageClass === null && isUnclassified(cnv))
      .map(named),
    polyT,
  };
}
