import { z } from "zod";
import { FAMILY_RULES, RELATIVE_CALLS, type RelativeCallKind } from "../family_analysis.ts";

const Figure = z.number().nullable();

export const RelativeCall = z.object({
  sampleId: z.number(),
  relation: z.string().describe("To the row's sample"),
  call: z.enum(Object.keys(RELATIVE_CALLS) as RelativeCallKind[])
    .describe("unknown is not covered; unlisted is missing from a VCF that holds only this member"),
  sure: z.boolean().describe("Good enough to rule a pattern out"),
  depth: Figure,
  altDepth: Figure,
  quality: Figure.describe("Of the genotype"),
});
export type RelativeCall = z.infer<typeof RelativeCall>;

/** What a family, or a tumour's normal, says of one call. */
export const FamilyCall = z.object({
  relatives: z.array(RelativeCall),
  marks: z.array(z.object({
    rule: z.enum(FAMILY_RULES),
    certain: z.boolean().describe("False where a member's genotype is too unsure to confirm or exclude it"),
  })),
  partners: z.array(z.object({
    variantId: z.number(),
    label: z.string(),
    certain: z.boolean().describe("The family shows that the two lie on different chromosomes"),
  })).describe("The other halves of its compound pairs, the most severe first"),
});
export type FamilyCall = z.infer<typeof FamilyCall>;
