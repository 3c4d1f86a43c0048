import type { ListRow } from "../../contract/api/lists.ts";
import { todayIn } from "../../contract/calendar_date.ts";
import { LISTS } from "../../contract/lists.ts";
import { patientName } from "../../contract/patients.ts";
import { quote } from "../../genomics/formats/quote.ts";
import { lockPatients, type PatientRow } from "../patients/find_patient.ts";
import { countryNamed, ethnicityNamed } from "../patients/reference_lists.ts";
import { addPatient, changePatient, checkFields, type Fields } from "../patients/save_card.ts";
import { checkPlannedFamilies } from "./check_planned_families.ts";
import { compareFields } from "./compare_fields.ts";
import { findCards } from "./find_cards.ts";
import { patientMatcher, personKeys } from "./match_patient.ts";
import { nameListTerms } from "./name_list_terms.ts";
import { checkRow, newRow, type Planner } from "./plan.ts";
import { readList } from "./read_list.ts";

interface Step {
  row: ListRow;
  card?: PatientRow;
  fields: Fields;
}

export const planPatients: Planner = async (services, actor, request, conclude) => {
  const { records, warnings, ambiguousDate } = await readList("patients", request);
  const people = await nameListTerms<Fields>(services, actor, records);
  const today = todayIn(services.settings.locale.timeZone);

  return await services.db.transaction().execute(async (trx) => {
    await lockPatients(trx, actor);
    const match = patientMatcher(
      await findCards(trx, actor, {
        birthNumbers: people.map(({ pid }) => pid),
        surnames: people.map(({ surname }) => surname),
      }),
    );
    const lineOf = new Map<string, number>();
    const steps: Step[] = [];
    for (const [index, person] of people.entries()) {
      const { line } = records[index];
      const row = newRow(patientName({ surname: null, name: null, ...person }), records[index]);
      const card = match(person, row);
      const keys = personKeys(person, card);
      const earlier = keys.map((key) => lineOf.get(key)).find(Boolean);
      if (earlier) row.errors.push(`This person is on line ${earlier} already. Give each one row.`);
      else for (const key of keys) lineOf.set(key, line);

      if (card) Object.assign(row, { patientId: card.id, name: patientName(card) });
      else row.action = "add";
      const given = { ...person, ...chooseFromLists(person, row) };
      await checkRow(row, () => checkFields(given, today));
      const fields = compareFields(row, LISTS.patients.columns, card, given, request.existing);
      steps.push({ row, card, fields });
    }
    await checkPlannedFamilies(
      trx,
      steps.filter(({ card, fields }) => card && (fields.gender || fields.birthDate))
        .map(({ row, card, fields }) => ({ row, patientId: card!.id, change: fields })),
    );

    async function apply(): Promise<void> {
      for (const { row, card, fields } of steps) {
        if (!card) await addPatient(trx, actor, fields, today);
        else if (row.action === "change") await changePatient(trx, actor, card, fields, today);
      }
    }
    return await conclude({
      rows: steps.map(({ row }) => row),
      noun: "patient",
      warnings,
      ambiguousDate,
      apply,
    });
  });
};

/** Until here, these two hold the words of the list. */
function chooseFromLists({ ethnicId, countryId }: Fields, { errors }: ListRow): Fields {
  const [ethnicity, country] = [ethnicId, countryId].map((word) => String(word ?? ""));
  const chosen = { ethnicId: ethnicityNamed(ethnicity), countryId: countryNamed(country) };
  if (ethnicity && !chosen.ethnicId) {
    errors.push(
      `Ethnicity is ${quote(ethnicity)}, which the card does not offer. Write one that it does, or Other.`,
    );
  }
  if (country && !chosen.countryId) {
    errors.push(`Country is ${quote(country)}. Write its English name or its code, as Czechia or CZ.`);
  }
  return chosen;
}
