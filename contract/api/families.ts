import { z } from "zod";
import { FAMILY_KINDS, FAMILY_STATES } from "../family_analysis.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id } from "./endpoint.ts";
import { idList, maybe } from "./lenient.ts";

export const MAX_RELATIVES = 20;

const Member = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  projectId: z.number(),
  patientId: z.number().nullable(),
  relation: z.string().describe("To the proband or tumour"),
  affected: z.boolean().nullable(),
});
export type Member = z.infer<typeof Member>;

export const Family = z.object({
  familyId: z.number(),
  kind: z.enum(FAMILY_KINDS),
  sampleId: z.number().describe("The proband or tumour"),
  members: z.array(Member).describe("The proband or tumour first"),
  state: z.enum(FAMILY_STATES),
  reason: z.string().nullable().describe("Why there is no result in use, unless it is done"),
  warnings: z.array(z.string()).describe("Where the genotypes contradict the pedigree"),
  notes: z.array(z.string()),
});
export type Family = z.infer<typeof Family>;

const Candidate = z.object({
  ...Member.pick({ sampleId: true, sampleName: true, affected: true }).shape,
  relatives: z.array(Member).describe("On the same workflow; the latest sample of each person first"),
});
export type Candidate = z.infer<typeof Candidate>;

export const familiesApi = {
  "GET /families": {
    summary: "A project's families, or on a somatic workflow its tumour/normal pairs",
    access: ROLE.viewer,
    input: z.object({ projectId: Id }),
    output: z.object({ families: z.array(Family) }),
  },
  "GET /family_candidates": {
    summary: "The samples of a project that could be a proband or tumour, each with its possible members",
    access: ROLE.viewer,
    input: z.object({ projectId: Id }),
    output: z.object({ candidates: z.array(Candidate) }),
  },
  "POST /family": {
    summary:
      "Analyse a proband with its relatives, or a tumour with its normal, in place of any earlier choice",
    access: ROLE.analyst,
    input: z.object({
      sampleId: Id.describe("The proband or tumour"),
      memberIds: maybe(idList("sampleId", MAX_RELATIVES)).describe(
        "The other samples. By default those chosen before, or else the latest sample of each relative",
      ),
    }),
    output: z.object({ ...Done.shape, familyId: z.number() }),
  },
  "DELETE /family": {
    summary: "Undo a proband's family or a tumour's pair. The samples and the patients' relations stay",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id }),
    output: Done,
  },
} satisfies Endpoints;
