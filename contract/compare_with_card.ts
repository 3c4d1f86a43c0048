import type { PatientCard } from "./api/patients.ts";
import type { DetailFields } from "./api/sample_details.ts";

/** The fields of a sample that say who it is from. */
export const PERSONAL_FIELDS = ["personName", "birthDate", "gender", "personalId"] as const;

type Shared = Pick<DetailFields, typeof PERSONAL_FIELDS[number] | "hpo" | "icd11">;

/** A card's gender as a sample's details spell it. */
export function sampleGender(gender: PatientCard["gender"]): DetailFields["gender"] {
  return gender && (gender === "W" ? "1" : "2");
}

/** What the card can put into a sample's empty fields, and where the two disagree on who the person is. */
export function compareWithCard(
  sample: Shared,
  card: Pick<PatientCard, "name" | "surname" | "birthDate" | "gender" | "pid" | "hpo" | "icd11">,
): { fill: Partial<Shared>; differing: (keyof Shared)[] } {
  const offered: Shared = {
    personName: [card.name, card.surname].filter(Boolean).join(" "),
    birthDate: card.birthDate,
    gender: sampleGender(card.gender),
    personalId: card.pid,
    hpo: card.hpo,
    icd11: card.icd11,
  };
  const empty = (Object.keys(offered) as (keyof Shared)[])
    .filter((field) => offered[field]?.length && !sample[field]?.length);
  return {
    fill: Object.fromEntries(empty.map((field) => [field, offered[field]])),
    differing: PERSONAL_FIELDS.filter((field) =>
      sample[field] && offered[field] && !agree(field, sample[field], offered[field])
    ),
  };
}

/** A name may come in another order, with a title or without its diacritics; a number with or without its slash. */
function agree(field: keyof Shared, typed: string, onCard: string): boolean {
  const [ours, theirs] = [typed, onCard].map((text) =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean)
  );
  return field === "personName"
    ? theirs.every((word) => ours.includes(word))
    : ours.join("") === theirs.join("");
}
