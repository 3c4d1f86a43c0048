import { z } from "zod";
import { CRITERION_CODES, CRITERION_STATES, MAX_CRITERION_REASON, STRENGTHS } from "../acmg_criteria.ts";
import { ROLE } from "../roles.ts";
import { VariantContext } from "./classes.ts";
import { Done, type Endpoints, Id, Moment, Nothing, text, WholeNumber } from "./endpoint.ts";
import { maybe, Switch } from "./lenient.ts";

const Code = z.enum(CRITERION_CODES);
const Strength = z.enum(STRENGTHS);

/** A strength meets the criterion; `automatic` takes back the reviewers' decision. */
const Decision = z.enum([...STRENGTHS, "not_met", "automatic"]);
export type CriterionDecision = z.infer<typeof Decision>;

const CriterionChange = z.object({
  acmgCode: Code,
  decision: Decision,
  reason: z.string(),
  userName: z.string(),
  made: Moment,
});
export type CriterionChange = z.infer<typeof CriterionChange>;

const Judged = z.object({
  state: z.enum(CRITERION_STATES),
  strength: Strength.nullable(),
  acmgText: z.string().describe("Why it is met, not met, or not judged"),
});

const AcmgRow = z.object({
  acmgCode: Code,
  title: z.string(),
  ...Judged.shape,
  points: z.number(),
  change: CriterionChange.nullable().describe("The reviewer's decision in force"),
  automatic: Judged.nullable().describe("What that decision replaced"),
});
export type AcmgRow = z.infer<typeof AcmgRow>;

const GenebeStatus = z.object({
  state: z.enum(["answered", "off", "unsuitable", "not_asked", "pending", "failed"]),
  text: z.string().describe("The state in words"),
  canAsk: z.boolean(),
  gene: z.string().nullable(),
  transcript: z.string().nullable(),
  made: Moment.nullable().describe("When GeneBe answered"),
});
export type GenebeStatus = z.infer<typeof GenebeStatus>;

const AcmgView = z.object({
  class: z.number().nullable().describe("A suggestion: 1 benign to 5 pathogenic"),
  points: z.number().nullable(),
  cautions: z.array(z.string()).describe("Why the class is not simply that of all points added up"),
  acmgData: z.array(AcmgRow).describe(
    "All 28 criteria, those that are met first; of GeneBe's, only those met",
  ),
  automaticClass: z.number().nullable().describe("Before reviewers' changes"),
  useClinvar: z.boolean(),
  acmgVersion: z.number().describe("0 until the first change. Send it back with a change."),
  acmgHistory: z.array(CriterionChange).describe("Latest first"),
  genebe: GenebeStatus.nullable(),
});
export type AcmgView = z.infer<typeof AcmgView>;

const CriterionInput = z.object({
  variantId: Id,
  ...VariantContext.shape,
  acmgCode: Code,
  decision: Decision,
  reason: text(MAX_CRITERION_REASON).min(1, "give a reason for the change"),
  acmgVersion: maybe(WholeNumber).describe(
    "The version that the caller saw. A change to a criterion that someone else has changed since is refused with 409.",
  ),
});
export type CriterionInput = z.infer<typeof CriterionInput>;

const AcmgSettings = z.object({
  useClinvar: z.boolean().describe("PP5 and BP6, from the variant's own ClinVar record, count"),
  useGenebe: z.boolean(),
  hasGenebeAccount: z.boolean().describe("The e-mail address and the key are never given back"),
  genebePending: z.number().describe("Samples that wait for GeneBe"),
  genebeFailed: z.number(),
  genebeProblem: z.string().nullable().describe("Of the latest sample that failed"),
});
export type AcmgSettings = z.infer<typeof AcmgSettings>;

const AcmgSettingsChange = z.object({
  useClinvar: maybe(Switch),
  useGenebe: maybe(Switch),
  genebeAccount: z.object({
    email: text(254).regex(/^[^\s:@]+@[^\s:@]+$/, "expected an e-mail address"),
    key: text(500).min(1, "expected GeneBe's API key"),
  }).nullish().describe("Null removes it. Left out, it stays."),
});
export type AcmgSettingsChange = z.infer<typeof AcmgSettingsChange>;

export const acmgApi = {
  "GET /acmg": {
    summary: "A variant's ACMG criteria with their class and points: Readout's, or with genebe=1 GeneBe's",
    access: ROLE.viewer,
    input: z.object({ variantId: Id, genebe: maybe(Switch), ...VariantContext.shape }),
    output: AcmgView,
  },
  "POST /acmg": {
    summary: "Set, unset or change the strength of one ACMG criterion of a variant",
    access: ROLE.analyst,
    input: CriterionInput,
    output: z.object({ ...Done.shape, ...AcmgView.shape }),
  },
  "GET /acmg_settings": {
    summary: "Whether the workspace uses the ClinVar-based criteria and GeneBe",
    access: ROLE.viewer,
    input: Nothing,
    output: AcmgSettings,
  },
  "PUT /acmg_settings": {
    summary: "Change the ACMG settings that are given. Switching GeneBe on asks it about every sample.",
    access: ROLE.owner,
    input: AcmgSettingsChange,
    output: z.object({ ...Done.shape, ...AcmgSettings.shape }),
  },
  "POST /genebe": {
    summary: "Ask GeneBe about the variants of one sample, or of all, that have no recent answer",
    access: ROLE.analyst,
    notInTrial: true,
    input: z.object({ sampleId: maybe(Id) }),
    output: Done,
  },
} satisfies Endpoints;
