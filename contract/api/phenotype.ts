import { z } from "zod";
import { ROLE } from "../roles.ts";
import { MAX_PAGE_SIZE } from "../variant_grid.ts";
import { type Endpoints, Id } from "./endpoint.ts";
import { idList, maybe } from "./lenient.ts";

const Term = z.object({ code: z.string(), name: z.string().nullable() });

export const SamplePhenotype = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  source: z.enum(["sample", "patient"]).nullable().describe("Whose terms they are"),
  terms: z.array(Term),
  unknownTerms: z.array(Term).describe("Left out, because the reference's release of HPO lacks them"),
  reason: z.string().nullable().describe("Why the sample cannot be ranked"),
});
export type SamplePhenotype = z.infer<typeof SamplePhenotype>;

export const CallRank = z.object({
  callId: z.number(),
  score: z.number().describe("0 to 100. It orders variants, and is no probability"),
  gene: z.string().describe("The gene that gave the score, in upper case; empty between genes"),
  evidence: z.number().describe("From ClinVar, the ACMG class, consequence and frequency, 0 to 1"),
  fit: z.number().nullable().describe("Of the gene's terms to the patient's, 0 to 1; absent if it has none"),
});
export type CallRank = z.infer<typeof CallRank>;

export const PhenotypeRanks = z.object({ samples: z.array(SamplePhenotype), ranks: z.array(CallRank) });
export type PhenotypeRanks = z.infer<typeof PhenotypeRanks>;

export const PhenotypeMatch = z.object({
  phenotype: SamplePhenotype,
  rank: CallRank.nullable(),
  matches: z.array(
    z.object({ patientTerm: Term, geneTerm: Term.nullable(), commonAncestor: Term.nullable() }),
  )
    .describe("One for each of the patient's terms; none for a gene without terms"),
});
export type PhenotypeMatch = z.infer<typeof PhenotypeMatch>;

export const phenotypeApi = {
  "POST /phenotype_ranks": {
    summary: "The HPO terms that samples are ranked by, and the scores of some of their calls",
    access: ROLE.viewer,
    input: z.object({ sampleIds: idList("sampleId", 1000), callIds: maybe(idList("callId", MAX_PAGE_SIZE)) }),
    output: PhenotypeRanks,
  },
  "GET /phenotype_match": {
    summary: "A call's phenotype score, with the terms that matched",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, variantId: Id }),
    output: PhenotypeMatch,
  },
} satisfies Endpoints;
