import { iso31661 } from "iso-3166";
import { plainWords } from "../../contract/lists.ts";
import { Refused } from "../errors.ts";

// Cards store the numbers, so an entry may be added or renamed, but never renumbered.

export const ETHNICITIES = new Map([
  [1, "African"],
  [2, "Ashkenazi Jewish"],
  [3, "East Asian"],
  [4, "European"],
  [5, "Finnish"],
  [6, "Indigenous American"],
  [7, "Latin American"],
  [8, "Middle Eastern or North African"],
  [9, "Pacific Islander or Indigenous Australian"],
  [10, "Roma"],
  [11, "South Asian"],
  [12, "Southeast Asian"],
  [13, "Mixed"],
  [14, "Other"],
]);

export const EXAM_TYPES = new Map([
  [1, "Array CGH"],
  [2, "Biochemistry"],
  [3, "Clinical examination"],
  [4, "FISH"],
  [5, "Histopathology"],
  [6, "Imaging"],
  [7, "Karyotype"],
  [8, "MLPA"],
  [9, "NGS elsewhere"],
  [10, "PCR"],
  [11, "Sanger sequencing"],
  [12, "Other"],
]);

const regionNames = new Intl.DisplayNames("en", { type: "region" });

/** By the numeric code of ISO 3166-1, in the order of their names. */
export const COUNTRIES = new Map(
  iso31661.map(({ numeric, alpha2, name }) => [Number(numeric), regionNames.of(alpha2) ?? name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, "en")),
);

export function requireListed(list: Map<number, string>, kind: string, id: number | null | undefined): void {
  if (id && !list.has(id)) {
    throw new Refused("invalid", `There is no ${kind} ${id}. GET /ra/patient_lists gives the choices.`);
  }
}

const czechRegionNames = new Intl.DisplayNames("cs", { type: "region" });
const COUNTRY_IDS = new Map([
  ...iso31661.flatMap(({ numeric, alpha2, alpha3, name }) =>
    [alpha2, alpha3, name, regionNames.of(alpha2)!, czechRegionNames.of(alpha2)!]
      .map((word) => [plainWords(word), Number(numeric)] as const)
  ),
  ...["czechrepublic", "ceskarepublika"].map((word) => [word, 203] as const),
]);

/** By its English or Czech name, or its code of two or three letters. */
export function countryNamed(word: string): number | undefined {
  return COUNTRY_IDS.get(plainWords(word));
}

export function ethnicityNamed(word: string): number | undefined {
  return [...ETHNICITIES].find(([, name]) => plainWords(name) === plainWords(word))?.[0];
}
