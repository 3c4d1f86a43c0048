import type { CardChange } from "../../contract/api/patients.ts";
import type { DemoSample } from "../../genomics/simulate/demo_run.ts";
import type { Actor } from "../accounts/actor.ts";
import { addRelative } from "../patients/relations.ts";
import { saveCard } from "../patients/save_card.ts";
import { readSampleDetails } from "../sample_details/read_sample_details.ts";
import { saveSampleDetails } from "../sample_details/save_sample_details.ts";
import type { Services } from "../services.ts";
import { DEMO_FAMILIES, type DemoRelative } from "./demo_families.ts";

export type DemoCase = Pick<DemoSample, "name" | "number" | "sex" | "indication" | "hpo" | "icd">;

/** Gives a demo sample its patient, their family and its details. A sample that has details is left alone. */
export async function addDemoPatient(
  services: Services,
  actor: Actor,
  sampleId: number,
  { number, sex, indication, hpo, icd }: DemoCase,
): Promise<void> {
  if ((await readSampleDetails(services.db, actor, sampleId)).version > 0) return;
  const { surname, patient, relatives = [] } = DEMO_FAMILIES[number - 1];
  const terms = { hpo: hpo.map((hpoId) => ({ hpoId })), icd11: [{ icd11Code: icd }] };
  const personalId = `DEMO/000${number}`;
  const proband = { name: "Demo Patient", gender: sex === "female" ? "W" : "M", ...patient } as const;
  const people: (DemoRelative & CardChange)[] = [
    ...relatives,
    { ...proband, ...terms, pid: personalId, diagnose1: indication, affected: true },
  ];

  const ids = new Map<string, number>();
  for (const { parents, ...card } of people) {
    const patientId = await ensureCard(services, actor, { ...card, surname });
    ids.set(card.name, patientId);
    for (const [index, parent] of parents?.entries() ?? []) {
      const relation = index === 0 ? "mother" : "father";
      await addRelative(services, actor, { patientId, relation, relativeId: ids.get(parent) });
    }
  }

  await saveSampleDetails(services, actor, {
    sampleId,
    patientId: ids.get(proband.name),
    personName: `${proband.name} ${surname}`,
    birthDate: patient.birthDate,
    gender: sex === "female" ? "1" : "2",
    personalId,
    internalSampleId: `LAB-000${number}`,
    sampleType: "Simulated blood",
    referredBy: "Dr Demo Physician",
    referringHospital: "Demo Hospital",
    indication,
    indicationForTesting: "Diagnostic panel",
    ...terms,
  });
}

export async function ensureCard(
  services: Services,
  actor: Actor,
  card: CardChange & { name: string; surname: string },
): Promise<number> {
  const known = await services.db.selectFrom("patients").select("id as patientId")
    .where("workspaceId", "=", actor.workspaceId).where("synthetic", "=", true)
    .where("name", "=", card.name).where("surname", "=", card.surname).executeTakeFirst();
  return (known ?? await saveCard(services, actor, { ...card, synthetic: true })).patientId;
}
