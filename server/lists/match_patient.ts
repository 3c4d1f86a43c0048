import type { ListRow } from "../../contract/api/lists.ts";
import type { PatientRow } from "../patients/find_patient.ts";
import type { Fields } from "../patients/save_card.ts";
import { fold } from "../patients/search_keys.ts";
import { birthNumberKey, byBirthNumber, cardName, severalCards } from "./find_cards.ts";

export type Person = Pick<Fields, "surname" | "name" | "pid" | "birthDate">;
type Remarks = Pick<ListRow, "errors" | "warnings">;

/** Gives a function that finds a row's card, if it has one. A doubt is an error: a guess could join two people. */
export function patientMatcher(
  cards: PatientRow[],
): (person: Person, row: Remarks) => PatientRow | undefined {
  const withNumber = byBirthNumber(cards);
  const withName = Map.groupBy(cards, fullName);

  return (person, { errors, warnings }) => {
    const namesakes = (person.surname && withName.get(fullName(person)) || [])
      .filter((card) => !differs(person, card, "birthDate"));
    const numbered = withNumber(person.pid);
    const fitting = numbered.length > 0
      ? numbered
      : namesakes.filter(({ birthDate }) => birthDate && birthDate === person.birthDate);
    const doubt = fitting.length > 1 ? severalCards(fitting) : fitting[0] && doubtAbout(person, fitting[0]);
    if (doubt) errors.push(doubt);
    if (fitting.length > 0) return doubt ? undefined : fitting[0];

    const possible = namesakes.find((card) => !differs(person, card, "pid"));
    if (possible && !person.pid && !person.birthDate) {
      errors.push(`This may be ${cardName(possible)}. Give a Birth No. or birth date, or remove the row.`);
    } else if (possible) {
      warnings.push(
        `This may be ${cardName(possible)}, whose card has too little to tell. A new card is added.`,
      );
    }
    return undefined;
  };
}

/** Rows that share one of these are about one person. */
export function personKeys(person: Person, card?: PatientRow): string[] {
  return [
    card && `card ${card.id}`,
    person.pid && `number ${birthNumberKey(person.pid)}`,
    person.surname && (person.birthDate || !person.pid) && `name ${fullName(person)} ${person.birthDate}`,
  ].filter((key) => typeof key === "string");
}

function doubtAbout(person: Person, card: PatientRow): string | undefined {
  if (differs(person, card, "pid")) {
    return `The name and birth date are those of ${cardName(card)}, but the Birth No. is not. ` +
      "Correct it, or add a namesake with Add patient.";
  }
  // A surname alone may change, with a marriage.
  const isOther = differs(person, card, "birthDate") || differs(person, card, "name") ||
    differs(person, card, "surname") && !(person.name && card.name || person.birthDate && card.birthDate);
  if (!isOther) return undefined;
  return `The Birth No. is that of ${cardName(card)}, whose name or birth date is another. ` +
    "Correct the row, or first the card.";
}

function differs(person: Person, card: PatientRow, field: keyof Person): boolean {
  const plain = field === "pid" ? birthNumberKey : fold;
  return Boolean(person[field] && card[field]) && plain(person[field]!) !== plain(card[field]!);
}

function fullName({ surname, name }: Person): string {
  return fold(`${surname ?? ""}\t${name ?? ""}`);
}
