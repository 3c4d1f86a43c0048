import type { Actor } from "../accounts/actor.ts";
import { saveFamily } from "../families/save_family.ts";
import { addRelative } from "../patients/relations.ts";
import { saveSampleDetails } from "../sample_details/save_sample_details.ts";
import { listSamples } from "../samples/list_samples.ts";
import type { Services } from "../services.ts";
import { ensureCard } from "./demo_patients.ts";

export interface TrioCase {
  /** The samples' names. */
  trio: Record<keyof typeof PEOPLE, string>;
  indication: string;
  hpo: string[];
}

const PEOPLE = {
  son: { name: "Demo Son", gender: "M", birthDate: "2020-04-17", affected: true },
  father: { name: "Demo Father", gender: "M", birthDate: "1987-09-02", affected: false },
  mother: { name: "Demo Mother", gender: "W", birthDate: "1989-01-26", affected: false },
} as const;

/** Gives the trio's samples their related patients, and makes them a family. */
export async function addDemoTrio(
  services: Services,
  actor: Actor,
  projectId: number,
  { trio, indication, hpo }: TrioCase,
): Promise<void> {
  const samples = await listSamples(services.db, actor, projectId);
  async function link(
    person: keyof typeof PEOPLE,
    details = {},
  ): Promise<{ sampleId: number; patientId: number }> {
    const { sampleId } = samples.find(({ sampleName }) => sampleName === trio[person])!;
    const patientId = await ensureCard(services, actor, { ...PEOPLE[person], surname: "Trio" });
    await saveSampleDetails(services, actor, { sampleId, patientId, ...details });
    return { sampleId, patientId };
  }
  const { sampleId, patientId } = await link("son", { indication, hpo: hpo.map((hpoId) => ({ hpoId })) });
  for (const relation of ["father", "mother"] as const) {
    await addRelative(services, actor, { patientId, relation, relativeId: (await link(relation)).patientId });
  }
  await saveFamily(services, actor, sampleId);
}
