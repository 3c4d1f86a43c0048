import { todayIn } from "../../contract/calendar_date.ts";
import type { ExistingChoice } from "../../contract/lists.ts";
import { CARD_LABELS } from "../../contract/patients.ts";
import type { PatientRow } from "../patients/find_patient.ts";
import { checkFields } from "../patients/save_card.ts";
import { checkPlannedFamilies } from "./check_planned_families.ts";
import { compareFields } from "./compare_fields.ts";
import { byBirthNumber, cardName, findCards } from "./find_cards.ts";
import { personKeys } from "./match_patient.ts";
import { cardOfMember, warnOfNamesake } from "./card_of_member.ts";
import { checkRow, newRow, type Planner } from "./plan.ts";
import { lockSamples, protectSignedOut, requireProject, sampleMatcher } from "./project_samples.ts";
import { readList } from "./read_list.ts";
import { savePedigree, type Step } from "./save_pedigree.ts";

const CARD_COLUMNS = (["surname", "pid", "birthDate", "gender", "affected"] as const)
  .map((field) => ({ field, heading: CARD_LABELS[field] }));

export const planPedigree: Planner = async (services, actor, request, conclude) => {
  const projectId = await requireProject(services.db, actor, request);
  const { members, faults, warnings } = await readList("pedigree", request);
  const today = todayIn(services.settings.locale.timeZone);
  const rows = members.map(({ line, individual }) => {
    const own = faults.filter(({ member }) => member.line === line && member.individual === individual);
    return newRow(individual, { line, errors: own.map(({ cause }) => cause) });
  });

  return await services.db.transaction().execute(async (trx) => {
    const samples = await lockSamples(trx, actor, projectId);
    const cards = await findCards(trx, actor, {
      ids: samples.map(({ patientId }) => patientId),
      birthDates: samples.map(({ birthDate }) => birthDate),
      birthNumbers: samples.map(({ personalId }) => personalId),
    });
    const [match, withNumber] = [sampleMatcher(samples), byBirthNumber(cards)];
    const steps = new Map<string, Step>();
    const sampleOf = new Map<string, string>();
    for (const [index, member] of members.entries()) {
      const row = rows[index];
      const sample = match(row);
      if (!sample || steps.has(member.individual)) continue;
      const linked = cards.find(({ id }) => id === sample.patientId);
      const { card, given } = cardOfMember(
        row,
        member,
        sample,
        linked ? [linked] : withNumber(sample.personalId),
      );
      if (!card) warnOfNamesake(row, sample, cards);
      const keys = personKeys({ pid: given.pid }, card);
      const twin = keys.map((key) => sampleOf.get(key)).find(Boolean);
      if (twin) row.errors.push(`This sample and ${twin} are from one patient. Give each person one line.`);
      for (const key of keys) sampleOf.set(key, sample.sampleName);
      await checkRow(row, () => checkFields(given, today));
      const fields = compareFields(row, CARD_COLUMNS, card, given, request.existing);
      const patientId = card?.id ?? -1 - index;
      steps.set(member.individual, { row, member, sample, card, patientId, fields, parents: [] });
    }

    const recorded = await findCards(trx, actor, {
      ids: cards.flatMap((card) => [card.motherId, card.fatherId]),
    });
    for (const step of steps.values()) {
      planParents(step, steps, recorded, request.existing);
      protectSignedOut(step.row, step.sample);
    }
    // It would only repeat what is wrong with the file itself.
    if (faults.length === 0) {
      await checkPlannedFamilies(
        trx,
        [...steps.values()].map(({ row, patientId, fields, parents }) => {
          const links = parents.map(([role, parent]) => [`${role}Id`, parent.patientId]);
          return { row, patientId, change: { ...fields, ...Object.fromEntries(links) } };
        }),
      );
    }
    const apply = (): Promise<void> => savePedigree(trx, actor, [...steps.values()], today);
    return await conclude({ rows, noun: "patient", warnings, apply });
  });
};

function planParents(
  step: Step,
  steps: Map<string, Step>,
  recorded: PatientRow[],
  existing?: ExistingChoice,
): void {
  for (const [role, heading] of [["father", "Father"], ["mother", "Mother"]] as const) {
    const [parent, knownId] = [steps.get(step.member[role]!), step.card?.[`${role}Id`]];
    if (!parent || parent.patientId === knownId) continue;
    const known = recorded.find(({ id }) => id === knownId);
    const [stored, given] = [{ parent: known && cardName(known) }, { parent: parent.sample.sampleName }];
    if (compareFields(step.row, [{ field: "parent", heading }], stored, given, existing).parent) {
      step.parents.push([role, parent]);
    }
  }
}
