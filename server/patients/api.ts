import type { patientsApi } from "../../contract/api/patients.ts";
import type { relationsApi } from "../../contract/api/relations.ts";
import type { Handlers } from "../web/handlers.ts";
import { erasePatient, previewErasure } from "./erase_patient.ts";
import { findPatientByHash, listPatients, listPatientSamples } from "./list_patients.ts";
import { readFamily } from "./load_family.ts";
import { openCard } from "./open_card.ts";
import { COUNTRIES, ETHNICITIES, EXAM_TYPES } from "./reference_lists.ts";
import { addRelative, removeParent } from "./relations.ts";
import { saveCard } from "./save_card.ts";

export const patientHandlers: Handlers<typeof patientsApi & typeof relationsApi> = {
  "GET /patients": ({ db, actor, input }) => listPatients(db, actor, input),

  "GET /patient": async ({ db, actor, input }) => ({
    patient: await findPatientByHash(db, actor, input.myhash),
  }),

  "GET /patient_card": async ({ services, actor, input }) => ({
    patientCard: await openCard(services, actor, input.patientId),
  }),

  "POST /patient_card": async ({ services, actor, input: { patientCard } }) => ({
    patientCard: await saveCard(services, actor, patientCard),
    message: patientCard.patientId ? "Patient data has been updated." : "New patient has been added.",
  }),

  "GET /patient_lists": () => ({
    ethnicities: [...ETHNICITIES].map(([ethnicId, ethnic]) => ({ ethnicId, ethnic })),
    countries: [...COUNTRIES].map(([countryId, country]) => ({ countryId, country })),
    examTypes: [...EXAM_TYPES].map(([examTypeId, examName]) => ({ examTypeId, examName })),
  }),

  "POST /examinations_patient": async ({ db, actor, input }) => ({
    samples: await listPatientSamples(db, actor, input.patientId),
  }),

  "GET /patient_erasure": ({ db, actor, input }) => previewErasure(db, actor, input.patientId),

  async "DELETE /patient"({ services, actor, input }) {
    await erasePatient(services, actor, input.patientId, input.signOutIds);
    return { message: "The patient's personal data has been erased." };
  },

  "GET /patient_family": async ({ db, actor, input }) => ({
    family: await readFamily(db, actor, input.patientId),
  }),

  "POST /patient_relation": async ({ services, actor, input }) => ({
    relativeId: await addRelative(services, actor, input),
    message: "Relation has been added.",
  }),

  async "DELETE /patient_relation"({ db, actor, input }) {
    await removeParent(db, actor, input.patientId, input.relation);
    return { message: "Relation has been removed." };
  },
};
