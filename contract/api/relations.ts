import { z } from "zod";
import { NEW_RELATIONS } from "../family.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id } from "./endpoint.ts";
import { maybe } from "./lenient.ts";
import { CardChange, PatientCard } from "./patients.ts";

export const Relative = PatientCard.pick({
  patientId: true,
  surname: true,
  name: true,
  gender: true,
  birthDate: true,
  affected: true,
  carrier: true,
  deceased: true,
}).extend({ motherId: z.number().nullable(), fatherId: z.number().nullable() });
export type Relative = z.infer<typeof Relative>;

const NewRelative = z.object({
  patientId: Id,
  relation: z.enum(NEW_RELATIONS).describe("What the relative is to the patient"),
  relativeId: maybe(Id).describe("A patient who has a card"),
  newRelative: maybe(CardChange.pick({ surname: true, name: true, gender: true, birthDate: true }))
    .describe("In place of relative_id: a card to add"),
  otherParentId: maybe(Id).describe("Of a child"),
});
export type NewRelative = z.output<typeof NewRelative>;

export const relationsApi = {
  "GET /patient_family": {
    summary: "The patient and everyone connected to them through parents and children",
    access: ROLE.viewer,
    input: z.object({ patientId: Id }),
    output: z.object({ family: z.array(Relative) }),
  },
  "POST /patient_relation": {
    summary: "Add a mother, father, sibling or child. A sibling gets the patient's parents",
    access: ROLE.analyst,
    input: NewRelative,
    output: z.object({ ...Done.shape, relativeId: z.number() }),
  },
  "DELETE /patient_relation": {
    summary: "Undo the link to a patient's mother or father. Both cards stay",
    access: ROLE.analyst,
    input: z.object({ patientId: Id, relation: z.enum(["mother", "father"]) }),
    output: Done,
  },
} satisfies Endpoints;
