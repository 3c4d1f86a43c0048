import type { SignOutPreview } from "../../contract/api/sign_out.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import { firstFew } from "../../contract/format.ts";
import { isIdentityWarning } from "../../contract/identity.ts";
import { detailLabel, NEEDED_FOR_REPORT } from "../../contract/sample_details.ts";
import { wireName } from "../../contract/wire_names.ts";
import { isSomatic, type ReportVariant } from "../reports/report_content.ts";
import { classesDisagree, failsFilters, isUnclassified, variantLabel } from "../reports/variant_words.ts";
import { copyNumberWarnings, polyTWarnings } from "./analysis_warnings.ts";
import type { SignOutState } from "./sign_out_state.ts";

const MOST_NAMED = 10;

type Named = { label: string };

/** What stands against signing this state. It reads nothing else, so what it checks is what is frozen. */
export function checkSignOut(
  state: SignOutState,
): Omit<SignOutPreview, "fingerprint" | "variants" | "cnvs" | "polyT" | "filterRules"> {
  const { draft, leftOut, leftOutCnvs, unreported, unreportedCnvs } = state;
  const { details, variants, cnvs } = draft;
  const where = (test: (variant: ReportVariant) => boolean): SignOutPreview["leftOut"] =>
    variants.filter(test).map((variant) => ({ variantId: variant.variantId, label: variantLabel(variant) }));
  const cnvsWhere = (test: (cnv: typeof cnvs[number]) => boolean): Named[] =>
    cnvs.filter(test).map((cnv) => ({ label: cnvLabel(cnv) }));

  const missingFields = NEEDED_FOR_REPORT.filter((field) => details[field] === null)
    .map((field) => ({ field: wireName(field), label: detailLabel(field, details.analysisType) }));
  const unclassified = where(isUnclassified);
  const disagreeing = where(classesDisagree);
  const unreviewed = !state.requireTwoReviewers ? [] : [
    ...where(({ variantId }) => !state.twiceReviewed.includes(variantId)),
    ...cnvsWhere(({ cnvId }) => !state.twiceReviewedCnvs.includes(cnvId)),
  ];
  return {
    blockers: sentence(
      "This workspace needs classes A and B from two different people. Still open",
      unreviewed,
    ),
    warnings: [
      ...draft.analysis.warnings.filter(isIdentityWarning),
      ...sentence(
        "In the report that this one replaces, but not in this one",
        state.dropped.map((label) => ({ label })),
      ),
      ...sentence("Preselected, but left out of the report", [...leftOutCnvs, ...leftOut]),
      ...sentence(
        `ClinVar or your lab calls these pathogenic or likely pathogenic${
          isSomatic(draft) ? ", or they are in tier I or II" : ""
        }, but the report leaves them out`,
        unreported,
      ),
      ...sentence(
        "These CNVs are pathogenic or likely pathogenic by dosage or in your lab, but the report leaves them out",
        unreportedCnvs,
      ),
      ...sentence("Neither judged by dosage nor classified, and left out of the report", state.unjudgedCnvs),
      ...polyTWarnings(state.polyT),
      ...sentence("Without a class", [...cnvsWhere(isUnclassified), ...unclassified]),
      ...sentence("Classes A and B differ", [...cnvsWhere(classesDisagree), ...disagreeing]),
      ...sentence("Did not pass the caller's filters", where(failsFilters)),
      ...sentence(
        "In the filter, but not in the workflow's targets",
        (draft.filter?.untargeted ?? []).map((label) => ({ label })),
      ),
      ...state.comparisonWarnings,
      ...copyNumberWarnings(draft.copyNumber),
      ...sentence("Needed for report, but empty", missingFields),
    ],
    missingFields,
    unclassified,
    disagreeing,
    leftOut,
    leftOutCnvs,
    unreported,
    unreportedCnvs,
  };
}

function sentence(opening: string, items: Named[]): string[] {
  if (items.length === 0) return [];
  return [`${opening}: ${firstFew(items.map(({ label }) => label), MOST_NAMED)}.`];
}
