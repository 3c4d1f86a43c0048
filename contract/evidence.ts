import { z } from "zod";

export const ClinvarRecord = z.object({
  variationId: z.number().optional(),
  alleleId: z.number().optional(),
  /** 1 benign to 5 pathogenic; 0 for conflicts and for terms outside that scale. */
  value: z.number(),
  /** ClinVar's own words, readable: `Pathogenic/Likely pathogenic`. */
  significance: z.string(),
  stars: z.number(),
  reviewStatus: z.string(),
  conflicting: z.boolean(),
  /** The submissions behind a conflict. */
  conflicts: z.array(z.object({ significance: z.string(), value: z.number(), count: z.number() })),
  conditions: z.array(z.string()),
});
export type ClinvarRecord = z.infer<typeof ClinvarRecord>;

/** What the reference's sources hold on an allele. Its manifest tells "no entry" from "not installed". */
export const Evidence = z.object({
  clinvar: ClinvarRecord.optional(),
  /** The highest population frequency. */
  gnomad: z.object({ maxAf: z.number(), population: z.string() }).optional(),
  dbsnp: z.string().optional(),
  cosmic: z.string().optional(),
});
export type Evidence = z.infer<typeof Evidence>;
