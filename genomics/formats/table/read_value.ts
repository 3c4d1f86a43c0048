import { parseDecimal } from "../../../contract/format.ts";
import { type DateOrder, type ListColumn, plainAnswer } from "../../../contract/lists.ts";
import { readDate } from "./read_dates.ts";

export type ListValue = string | number | boolean | string[];
type Reading = { value: ListValue } | { fault: string };

const MAX_NUMBER_CHARS = 30;
const NOTHING = /^([-–—?]|NA|N\/A|n\/a|NULL|null)$/;
const UNKNOWN = /^(unknown|none|n\/?a|u|neznamo|neznamy|neuvedeno|[-–—?.]+)$/;
const SPREADSHEET_ERROR = /^#(N\/A|[\p{Lu}_/0]+[!?]|#+|NENÍ_K_DISPOZICI)$/u;
// Not 1 and 2: they mean female and male in a sample's details, and the reverse in PED and most registries.
const GENDERS = words({ M: "m male man muz", W: "f w z female woman zena" });
const YES_NO = words({ yes: "yes y true 1 ano a pravda x", no: "no n false 0 ne nepravda" });

function words(byValue: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(byValue).flatMap(([value, all]) => all.split(" ").map((word) => [word, value])),
  );
}

/** An empty cell, or the words that people write for one. In free text, "none" is a statement. */
export function isBlank(cell: string, { field, type }: ListColumn): boolean {
  if (field === "sampleName") return cell === "";
  if (cell === "" || NOTHING.test(cell)) return true;
  return type !== undefined && type !== "note" && UNKNOWN.test(plainAnswer(cell));
}

/** A fault continues the sentence `Birth date is "x", …`. */
export function readValue(cell: string, { type }: ListColumn, order: DateOrder): Reading {
  if (SPREADSHEET_ERROR.test(cell)) return { fault: "left by a formula. Type the value itself." };
  if (cell.includes("\uFFFD")) return { fault: "with a letter that was lost earlier. Type it again." };
  const or = (value: ListValue | undefined, fault: string): Reading =>
    value === undefined ? { fault } : { value };
  switch (type) {
    case "note":
      return { value: cell };
    case "date":
      return or(readDate(cell, order), "which is no date. Write it as 2019-03-04 or 4. 3. 2019.");
    case "number":
      return or(
        cell.length > MAX_NUMBER_CHARS ? undefined : parseDecimal(cell.replace(/e\+/i, "e")),
        "which is no number. Write it without a unit, as 65.5 or 65,5.",
      );
    case "gender":
      return or(GENDERS.get(plainAnswer(cell)), "not male or female. Write the word, or M or F.");
    case "yesNo": {
      const word = YES_NO.get(plainAnswer(cell));
      return or(word && word === "yes", "not yes or no.");
    }
    case "codes":
      return { value: cell.split(/[\s,;|]+/).filter(Boolean) };
  }
  if (type === "identifier" && /^\d([.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i.test(cell)) {
    return { fault: "so a spreadsheet has rounded it. Format the column as text and type it again." };
  }
  return { value: cell.replace(/\s+/g, " ") };
}
