import { z } from "zod";
import { ENTEROTYPES, LOSS_KEYS } from "./microbiome.ts";

export const MicrobiomeSummary = z.object({
  inputReads: z.number().describe("A pair counts as one read"),
  readsAfterAnalysis: z.number(),
  totalLoss: z.number().describe("The fraction of the input reads that was not kept"),
  sequenceVariants: z.number(),
  shannon: z.number().describe("Of the sequence variants, with the natural logarithm"),
  fbRatio: z.number().nullable().describe("Firmicutes over Bacteroidetes; absent without Bacteroidetes"),
  enterotype: z.enum(ENTEROTYPES).nullable(),
});
export type MicrobiomeSummary = z.infer<typeof MicrobiomeSummary>;

/** What `metrics.json` holds after a 16S analysis. */
export const MicrobiomeMetrics = z.object({
  sample: z.string(),
  reference: z.object({ version: z.string(), taxonomy: z.string(), synthetic: z.boolean() }),
  reads: z.object({
    lanes: z.number(),
    merged: z.boolean().describe("Pairs were merged. Otherwise single or first reads were analysed"),
    cutTo: z.number().nullable().describe("The length that unmerged reads were cut to"),
    primers: z.array(z.string()).describe("Those that were found and removed"),
  }),
  summary: MicrobiomeSummary,
  losses: z.array(z.object({ reason: z.enum(LOSS_KEYS), reads: z.number() })),
  taxa: z.array(z.object({ lineage: z.array(z.string().nullable()), reads: z.number() })).describe(
    "Most reads first",
  ),
  tools: z.record(z.string(), z.string()),
  commands: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type MicrobiomeMetrics = z.infer<typeof MicrobiomeMetrics>;
