import type { CardField } from "../../contract/patients.ts";

/** The left tabs, each with its pages. A page's key is the `tab` of the address. */
export const SECTIONS = [
  { label: "Personal Data", pages: [{ key: "personal", label: "Personal Data" }] },
  {
    label: "Diagnoses",
    pages: [
      { key: "icd11", label: "ICD11" },
      { key: "diagnoses", label: "Diagnoses Description" },
      { key: "notes", label: "Privat Notes" },
    ],
  },
  { label: "HPO", pages: [{ key: "hpo", label: "HPO" }] },
  { label: "Examinations", pages: [{ key: "ngs", label: "NGS" }, { key: "others", label: "Others" }] },
  {
    label: "Family",
    pages: [{ key: "relations", label: "Relations" }, { key: "pedigree", label: "Pedigree" }],
  },
  { label: "Clin Data", pages: [{ key: "clinical", label: "Clin Data" }] },
] as const;

export type CardPage = typeof SECTIONS[number]["pages"][number]["key"];

/** An unknown key gives the first page. */
export function findPage(key: string | undefined): { section: typeof SECTIONS[number]; page: CardPage } {
  const section = SECTIONS.find(({ pages }) => pages.some((page) => page.key === key));
  return section ? { section, page: key as CardPage } : { section: SECTIONS[0], page: "personal" };
}

/** Fields that hold a code, with the field that has it in words. */
export const WORDS_OF: Partial<Record<CardField, "ethnic" | "country">> = {
  ethnicId: "ethnic",
  countryId: "country",
};
