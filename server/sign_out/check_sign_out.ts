import type { SignOutPreview } from "../../contract/api/sign_out.ts";
import { detailLabel, NEEDED_FOR_REPORT } from "../../contract/sample_details.ts";
import { wireName } from "../../contract/wire_names.ts";
import type { ReportVariant } from "../reports/report_content.ts";
import { classesDisagree, failsFilters, isUnclassified, variantLabel } from "../reports/variant_words.ts";
import type { SignOutState } from "./sign_out_state.ts";

const MOST_NAMED = 10;

/** What stands against signing this state. It reads nothing else, so what it checks is what is frozen. */
export function checkSignOut(
  state: SignOutState,
): Omit<SignOutPreview, "fingerprint" | "variants" | "filterRules"> {
  const { draft: { details, variants }, leftOut, unreported, requireTwoReviewers, twiceReviewed } = state;
  const where = (test: (variant: ReportVariant) => boolean): SignOutPreview["leftOut"] =>
    variants.filter(test).map((variant) => ({ variantId: variant.variantId, label: variantLabel(variant) }));

  const missingFields = NEEDED_FOR_REPORT.filter((field) => details[field] === null)
    .map((field) => ({ field: wireName(field), label: detailLabel(field, details.analysisType) }));
  const unclassified = where(isUnclassified);
  const disagreeing = where(classesDisagree);
  const unreviewed = where(({ variantId }) => requireTwoReviewers && !twiceReviewed.includes(variantId));
  return {
    blockers: sentence(
      "This workspace needs classes A and B from two different people. Still open",
      unreviewed,
    ),
    warnings: [
      ...sentence("Preselected, but left out of the report", leftOut),
      ...sentence(
        "ClinVar or your lab calls these pathogenic or likely pathogenic, but the report leaves them out",
        unreported,
      ),
      ...sentence("Without a class", unclassified),
      ...sentence("Classes A and B differ", disagreeing),
      ...sentence("Did not pass the caller's filters", where(failsFilters)),
      ...sentence("Needed for report, but empty", missingFields),
    ],
    missingFields,
    unclassified,
    disagreeing,
    leftOut,
    unreported,
  };
}

function sentence(opening: string, items: { label: string }[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : "";
  return [`${opening}: ${items.slice(0, MOST_NAMED).map(({ label }) => label).join(", ")}${rest}.`];
}
