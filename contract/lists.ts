import { DETAIL_COLUMNS, PANEL_COLUMNS, PATIENT_COLUMNS, PEDIGREE_COLUMNS } from "./list_columns.ts";

export const LIST_KINDS = ["patients", "details", "pedigree", "panel"] as const;
export type ListKind = typeof LIST_KINDS[number];

/** How `03/04/2019` is read where its column does not tell. */
export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = typeof DATE_ORDERS[number];

/** What happens where the list and a value that is filled in differ. There is no default. */
export const EXISTING_CHOICES = ["keep", "replace"] as const;
export type ExistingChoice = typeof EXISTING_CHOICES[number];

export interface ListColumn {
  field: string;
  /** As the template has it. */
  heading: string;
  aliases?: string[];
  /** Without it, one line of text. An identifier is text that a spreadsheet is apt to take for a number. */
  type?: "note" | "identifier" | "date" | "number" | "gender" | "yesNo" | "codes";
  /** Says who or what a row is about. A header needs one such column. */
  key?: true;
  hint?: string;
}

export const LISTS: Record<ListKind, { title: string; inProject?: true; columns: ListColumn[] }> = {
  patients: { title: "patients", columns: PATIENT_COLUMNS },
  details: { title: "sample details", inProject: true, columns: DETAIL_COLUMNS },
  pedigree: { title: "pedigree", inProject: true, columns: PEDIGREE_COLUMNS },
  panel: { title: "gene panel", columns: PANEL_COLUMNS },
};

export const MAX_LIST_BYTES = 8 * 2 ** 20;

/** An import is one transaction, during which the embedded database serves nobody else. */
export const MAX_LIST_ROWS = 1000;

export function tooLargeList(fileName: string): string {
  return `${fileName} is over ${MAX_LIST_BYTES / 2 ** 20} MB, the limit for a list. Split it.`;
}

/** The letters and digits of a text, in lower case and without diacritics. */
export function plainWords(text: string): string {
  return text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A word as `plainWords` has it. Signs other than full stops stay, since `yes?` is not yes and `+` is not nothing. */
export function plainAnswer(text: string): string {
  return text.normalize("NFD").toLowerCase().replace(/\p{M}|(?<=[\p{L}\p{M}])\.|\s/gu, "");
}

export function askDateOrder({ line, text }: { line: number; text: string }): string {
  return `${text} on line ${line} can be read in two ways, and no other date in its column tells which.`;
}

export function askExisting(differences: number): string {
  return differences === 1
    ? "The list differs from 1 value that is filled in."
    : `The list differs from ${differences} values that are filled in.`;
}

export function defaultPanelName(filename: string): string {
  return filename.replace(/(?<=.)\.\w+$/, "").slice(0, 120).toWellFormed().trim();
}
