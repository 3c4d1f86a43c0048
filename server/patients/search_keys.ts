import { parseCalendarDate } from "../../contract/calendar_date.ts";
import type { PatientRow } from "./find_patient.ts";

/** Letters that Unicode does not take apart into a base and a mark. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
  "’": "'",
};

/** Folded here, not in SQL, so that the result depends on no extension or locale of the database. */
export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase()
    .replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The columns by which a patient is found and sorted. */
export function searchKeys(
  { surname, name, pid, birthDate }: Partial<Pick<PatientRow, "surname" | "name" | "pid" | "birthDate">>,
): Pick<PatientRow, "searchText" | "surnameKey" | "nameKey"> {
  const shownDate = birthDate?.split("-").reverse().join(".");
  return {
    searchText: [...searchWords([surname, name, pid, birthDate].join(" ")), shownDate].join(" "),
    surnameKey: surname ? fold(surname) : null,
    nameKey: name ? fold(name) : null,
  };
}

/** A birth number is the same with or without its slash, and a date in either spelling. */
export function searchWords(text: string): string[] {
  return fold(text).replace(/\b\d\d?\.\s*\d\d?\.\s*\d{4}\b/g, (date) => parseCalendarDate(date) ?? date)
    .replaceAll("/", "").split(/[\s,]+/).filter(Boolean);
}
