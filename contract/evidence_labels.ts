import type { InheritanceMode } from "./evidence.ts";

export const INHERITANCE_LABELS: Record<InheritanceMode, string> = {
  AD: "Autosomal dominant",
  AR: "Autosomal recessive",
  SD: "Semidominant",
  XL: "X-linked",
  XLD: "X-linked dominant",
  XLR: "X-linked recessive",
  YL: "Y-linked",
  MT: "Mitochondrial",
};

export const PREDICTOR_GROUP_LABELS = {
  6: "Function predictions - Metascore",
  3: "Function predictions",
  2: "Conservation score",
} as const;

/** By gnomAD's code. */
export const POPULATION_LABELS: Record<string, string> = {
  all: "all populations",
  afr: "African",
  amr: "Admixed American",
  eas: "East Asian",
  mid: "Middle Eastern",
  nfe: "non-Finnish European",
  sas: "South Asian",
};

/** By ClinGen's haploinsufficiency score. */
export const DOSAGE_LABELS: Record<number, string> = {
  0: "No evidence of haploinsufficiency",
  1: "Little evidence of haploinsufficiency",
  2: "Emerging evidence of haploinsufficiency",
  3: "Haploinsufficient",
  30: "Recessive phenotype",
  40: "Dosage sensitivity unlikely",
};
