import type { ListRequest, ListRow } from "../../contract/api/lists.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import { compareWithCard } from "../../contract/compare_with_card.ts";
import { detailLabel } from "../../contract/sample_details.ts";
import { STATUS } from "../../contract/statuses.ts";
import { quote } from "../../genomics/formats/quote.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { lockPatients, type PatientRow } from "../patients/find_patient.ts";
import { findProject, lockProject } from "../projects/find_project.ts";
import { readProjectDetails } from "../sample_details/read_sample_details.ts";
import { cardName } from "./find_cards.ts";

export async function requireProject(db: Db, actor: Actor, { projectId }: ListRequest): Promise<number> {
  if (projectId === undefined) {
    throw new Refused("invalid", "id_project is missing. This list names the samples of one project.");
  }
  return (await findProject(db, actor, projectId)).id;
}

/** Takes the locks in the order of a save of one sample's details. */
export async function lockSamples(trx: Db, actor: Actor, projectId: number): Promise<SampleDetails[]> {
  await lockPatients(trx, actor);
  await lockProject(trx, actor, projectId);
  await trx.selectFrom("samples").where("projectId", "=", projectId).orderBy("id").forUpdate().execute();
  return await readProjectDetails(trx, actor, projectId);
}

/** Gives a function that finds a row's sample by its exact name. A near miss is pointed out, never taken. */
export function sampleMatcher(samples: SampleDetails[]): (row: ListRow) => SampleDetails | undefined {
  const loosely = (name: string): string => name.toLowerCase().replace(/[\s._-]/g, "").replace(/^0+/, "");
  const exact = new Map(samples.map((sample) => [sample.sampleName.normalize("NFC"), sample]));
  const near = new Map(samples.map(({ sampleName }) => [loosely(sampleName), sampleName]));
  return ({ name, errors }) => {
    if (exact.has(name)) return exact.get(name);
    const meant = near.get(loosely(name));
    const advice = meant ? `Did you mean ${quote(meant)}?` : "Correct the name, or upload the sample first.";
    errors.push(`The project has no sample ${quote(name)}. ${advice}`);
    return undefined;
  };
}

/** Call it once the row's action is known. */
export function protectSignedOut(row: ListRow, { status }: SampleDetails): void {
  if (status !== STATUS.signedOut || row.action === "none") return;
  row.errors.push("The sample is signed out. Remove the row, or reset the sign-out first.");
}

/** Says where a sample's details and a card disagree on who the person is, if they do. */
export function disagreement(sample: SampleDetails, card: PatientRow): string | undefined {
  // A card that a pedigree made is named after its sample, which says nothing about the person.
  const named = card.surname === sample.sampleName ? { ...card, surname: null } : card;
  const labels = compareWithCard(sample, named).differing.map((field) =>
    detailLabel(field, sample.analysisType)
  );
  if (labels.length === 0) return undefined;
  return `The sample's details and ${cardName(card)} differ in: ${labels.join(", ")}.`;
}
