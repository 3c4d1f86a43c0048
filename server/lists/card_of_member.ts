import type { ListRow } from "../../contract/api/lists.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import type { PedMember } from "../../genomics/formats/read_ped.ts";
import type { PatientRow } from "../patients/find_patient.ts";
import type { Fields } from "../patients/save_card.ts";
import { cardName, severalCards } from "./find_cards.ts";
import { disagreement } from "./project_samples.ts";

const GENDER_OF = { male: "M", female: "W", "2": "M", "1": "W" } as const;

/**
 * The card of a pedigree's member, and what the list says of it. `fitting` is the card that their sample is linked
 * to, else those with its Personal ID. Without one, a card is made from the sample's details.
 */
export function cardOfMember(
  row: ListRow,
  { sex, affected }: PedMember,
  sample: SampleDetails,
  fitting: PatientRow[],
): { card?: PatientRow; given: Fields } {
  const card = fitting.at(0);
  const [gender, ofSample] = [sex, sample.gender].map((code) => code && GENDER_OF[code]);
  // Never a matter of replacing: it is the commonest sign of swapped samples.
  const against = gender && (card?.gender && card.gender !== gender && cardName(card) ||
    ofSample && ofSample !== gender && "the sample's details");
  if (against) {
    row.errors.push(`The sex is ${sex} here, but not so in ${against}. Check for swapped samples.`);
  }
  if (fitting.length > 1) row.errors.push(severalCards(fitting));

  if (!card) {
    row.action = "add";
    // Which word of a full name is the surname cannot be told.
    const { personName, sampleName, personalId: pid, birthDate } = sample;
    return {
      given: { surname: personName ?? sampleName, pid, birthDate, gender: gender ?? ofSample, affected },
    };
  }
  row.patientId = card.id;
  if (sample.patientId === null) {
    row.action = "change";
    row.changes.push({ heading: "Link to patient", before: null, after: cardName(card) });
    const doubt = disagreement(sample, card);
    if (doubt) row.errors.push(`${doubt} Correct them, or link the sample in its details.`);
  }
  return { card, given: { gender: against ? undefined : gender, affected } };
}

/** A name and a birth date are too little to link a sample by, but enough to ask. */
export function warnOfNamesake(row: ListRow, sample: SampleDetails, cards: PatientRow[]): void {
  if (!sample.personName || !sample.birthDate) return;
  const card = cards.find((one) =>
    one.surname && one.birthDate === sample.birthDate && !disagreement(sample, one)
  );
  if (card) row.warnings.push(`This may be ${cardName(card)}. If so, link the sample in its details first.`);
}
