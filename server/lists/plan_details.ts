import type { ListRow } from "../../contract/api/lists.ts";
import type { DetailFields, SampleDetails } from "../../contract/api/sample_details.ts";
import { PERSONAL_FIELDS } from "../../contract/compare_with_card.ts";
import { type ExistingChoice, LISTS } from "../../contract/lists.ts";
import { quote } from "../../genomics/formats/quote.ts";
import type { PatientRow } from "../patients/find_patient.ts";
import { linkPatient } from "../sample_details/link_patient.ts";
import { writeDetails } from "../sample_details/save_sample_details.ts";
import { compareFields } from "./compare_fields.ts";
import { byBirthNumber, cardName, findCards, severalCards } from "./find_cards.ts";
import { nameListTerms } from "./name_list_terms.ts";
import { newRow, type Planner } from "./plan.ts";
import {
  disagreement,
  lockSamples,
  protectSignedOut,
  requireProject,
  sampleMatcher,
} from "./project_samples.ts";
import { readList } from "./read_list.ts";

type Listed = Partial<DetailFields> & { sampleName?: string; card?: string };

interface Step {
  sample: SampleDetails;
  fields: Partial<DetailFields>;
  card?: PatientRow;
}

const { columns } = LISTS.details;
const LINK = columns.filter(({ field }) => field === "card");
const PERSONAL = columns.filter(({ field }) => PERSONAL_FIELDS.some((personal) => personal === field));

export const planDetails: Planner = async (services, actor, request, conclude) => {
  const projectId = await requireProject(services.db, actor, request);
  const { records, warnings, ambiguousDate } = await readList("details", request);
  // A project's samples share a workflow, and so a reference.
  const any = await services.db.selectFrom("samples").select("id").where("projectId", "=", projectId).limit(1)
    .executeTakeFirst();
  const listed = await nameListTerms<Listed>(services, actor, records, any?.id);

  return await services.db.transaction().execute(async (trx) => {
    const samples = await lockSamples(trx, actor, projectId);
    const cards = await findCards(trx, actor, {
      ids: samples.map(({ patientId }) => patientId),
      birthNumbers: listed.map(({ card }) => card),
    });
    const [match, withNumber] = [sampleMatcher(samples), byBirthNumber(cards)];
    const lineOf = new Map<SampleDetails, number>();
    const steps: Step[] = [];
    const rows = listed.map(({ sampleName, card: pid, ...given }, index) => {
      const row = newRow(sampleName ?? "", records[index]);
      const sample = sampleName === undefined ? undefined : match(row);
      if (!sample) return row;
      if (lineOf.has(sample)) {
        row.errors.push(`This sample is on line ${lineOf.get(sample)} already. Give each one row.`);
      } else lineOf.set(sample, records[index].line);

      const fields = compareFields(row, columns, sample, given, request.existing);
      if (
        row.changes.some(({ heading, before }) => before && PERSONAL.some((one) => one.heading === heading))
      ) {
        row.warnings.push(
          "The row and the sample differ on who the person is. Check that it is the right row.",
        );
      }
      const linked = cards.find(({ id }) => id === sample.patientId);
      const card = pid === undefined
        ? linked
        : chooseCard(row, pid, withNumber(pid), linked, request.existing);
      const doubt = card && row.action !== "none" && disagreement({ ...sample, ...fields }, card);
      // A new link to someone who seems to be another person is made by hand or not at all.
      if (doubt) (card === linked ? row.warnings : row.errors).push(doubt);
      protectSignedOut(row, sample);
      if (row.action !== "none") steps.push({ sample, fields, card });
      return row;
    });

    async function apply(): Promise<void> {
      for (const { sample, fields, card } of steps) {
        if (card) await linkPatient(trx, actor, sample, card.id);
        await writeDetails(trx, actor, sample, fields);
      }
    }
    return await conclude({ rows, noun: "sample", warnings, ambiguousDate, apply });
  });
};

/** The card that the sample ends up linked to. */
function chooseCard(
  row: ListRow,
  pid: string,
  fitting: PatientRow[],
  linked: PatientRow | undefined,
  existing?: ExistingChoice,
): PatientRow | undefined {
  if (linked && fitting.includes(linked)) return linked;
  if (fitting.length !== 1) {
    const none = `No patient has the Birth No. ${quote(pid)}. Correct it, or import the patient first.`;
    row.errors.push(fitting.length > 1 ? severalCards(fitting) : none);
    return linked;
  }
  const stored = { card: linked && cardName(linked) };
  return compareFields(row, LINK, stored, { card: cardName(fitting[0]) }, existing).card
    ? fitting[0]
    : linked;
}
