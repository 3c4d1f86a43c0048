import { z } from "zod";
import { MsiResult, ScoredSite, TmbResult } from "../biomarker_results.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id } from "./endpoint.ts";

const Figure = z.number().nullable();
const Named = z.object({ sampleId: Id, sampleName: z.string() });

export const SampleBiomarkers = z.object({
  msiSites: Figure.describe("Total sites. This and the next two are null without a score"),
  msiUnstableSites: Figure.describe("Somatic sites"),
  msiPercent: Figure,
  tmbCalls: z.number().describe("Total variants"),
  tmbCounted: z.number().describe("Variants after filter"),
  tmb: Figure.describe("Mutations per megabase; null where tmb_result gives a reason"),
  msiResult: MsiResult,
  tmbResult: TmbResult,
  scoredSites: z.array(ScoredSite).describe("The most shifted 240, the unstable first"),
  outdated: z.boolean().describe("The normal or the baseline has changed since the sample was scored"),
  signedOut: z.boolean(),
  normal: Named.nullable(),
  baseline: z.array(Named).describe("The workflow's stable samples"),
  possibleNormals: z.array(Named.extend({ projectName: z.string() }))
    .describe(
      "Samples of the workflow that are of the same patient, or of the same project and no other patient",
    ),
});
export type SampleBiomarkers = z.infer<typeof SampleBiomarkers>;

export const biomarkersApi = {
  "GET /examination_msi_tmb": {
    summary: "A somatic sample's microsatellite instability and mutational burden",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: SampleBiomarkers,
  },
  "POST /examination_msi_normal": {
    summary: "Score a sample's MSI against a matched normal, or with null against the workflow's baseline",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, normalId: Id.nullable() }),
    output: Done,
  },
  "POST /examination_msi_baseline": {
    summary: "Add a stable sample to its workflow's MSI baseline, or take it out",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, inBaseline: z.boolean() }),
    output: Done,
  },
} satisfies Endpoints;
