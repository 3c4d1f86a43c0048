import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, CONSEQUENCES } from "../../contract/consequences.ts";
import { ALL_VARIANTS_FILTER_ID, type Filter } from "../../contract/filter.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";

export interface BuiltInFilter {
  id: number;
  name: string;
  note: string;
  rules: Partial<Filter>;
}

const RARE = { gnomadOn: true, gnomadMax: 0.01, keepPathogenic: true };

const RARE_CANDIDATES: BuiltInFilter = {
  id: 2,
  name: "Rare candidates",
  note:
    "At most 1% in gnomAD, and changing a protein or near a splice site; and all known pathogenic variants. " +
    "Doubtful calls stay, with their reason.",
  rules: {
    ...RARE,
    consequences: CONSEQUENCES.filter((term) =>
      ["HIGH", "MODERATE"].includes(CONSEQUENCE_IMPACT[term]) || term.startsWith("splice_")
    ),
  },
};

// No rule on consequence or VAF: promoter and intronic drivers (TERT, MET) and small clones must show.
const SOMATIC_CANDIDATES: BuiltInFilter = {
  id: 5,
  name: "Somatic candidates",
  note:
    "At most 1% in gnomAD, at any VAF and of any consequence; and all known pathogenic variants and those in " +
    "tier I or II. Doubtful calls stay, with their reason.",
  rules: RARE,
};

/** Locked, and the same in every workspace. None has an in-house threshold: a small cohort would hide real findings. */
export const BUILT_IN_FILTERS: BuiltInFilter[] = [
  { id: ALL_VARIANTS_FILTER_ID, name: "All variants", note: "Hides nothing.", rules: {} },
  RARE_CANDIDATES,
  {
    id: 3,
    name: "Rare, high impact",
    note:
      "Stop, frameshift, start and canonical splice variants at most 1% in gnomAD; and all known pathogenic variants.",
    rules: { ...RARE, impacts: ["HIGH"] },
  },
  {
    id: 4,
    name: "Known pathogenic",
    note: "Pathogenic or likely pathogenic in ClinVar or in this laboratory, or in tier I or II.",
    rules: { clinvar: [LIKELY_PATHOGENIC, 5], keepPathogenic: true },
  },
  SOMATIC_CANDIDATES,
];

/** A workflow's default until the lab sets another. */
export function builtInDefault(analysisType: number): number {
  return analysisType === ANALYSIS_TYPE.somatic ? SOMATIC_CANDIDATES.id : RARE_CANDIDATES.id;
}
