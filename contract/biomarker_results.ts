import { z } from "zod";

const Count = z.number().int().nonnegative();

/** Tumour mutational burden. It has `perMegabase` and `interval`, or the `reason` why it has not. */
export const TmbResult = z.object({
  /** All calls, and those that every step kept. */
  calls: Count,
  counted: Count,
  /** In the order applied. A call is removed by the first step that it fails. */
  steps: z.array(z.object({ label: z.string(), removed: Count })),
  /** Coding target bases that are covered deeply enough. */
  territory: Count,
  perMegabase: z.number().optional(),
  /** The 95% interval from counting alone. */
  interval: z.tuple([z.number(), z.number()]).optional(),
  reason: z.string().optional(),
  /** How germline variants were removed, and what else limits the figure. */
  notes: z.array(z.string()),
});
export type TmbResult = z.infer<typeof TmbResult>;

/** Reads by the repeat's length in bases. */
export const LengthCounts = z.record(z.string().regex(/^\d+$/), Count);
export type LengthCounts = z.infer<typeof LengthCounts>;

/** A microsatellite of the reference, 1-based and inclusive, with the lengths that a sample's reads show. */
export const MicrosatelliteSite = z.object({
  contig: z.string(),
  start: Count,
  end: Count,
  unit: z.string(),
  lengths: LengthCounts,
});
export type MicrosatelliteSite = z.infer<typeof MicrosatelliteSite>;

/** The content of `microsatellites.json`. */
export const MicrosatelliteProfile = z.object({
  sample: z.string(),
  assembly: z.string(),
  sites: z.array(MicrosatelliteSite),
});
export type MicrosatelliteProfile = z.infer<typeof MicrosatelliteProfile>;

/** The panel's microsatellites, and those with enough spanning reads. */
export const MicrosatelliteSummary = z.object({ sites: Count, covered: Count });
export type MicrosatelliteSummary = z.infer<typeof MicrosatelliteSummary>;

export const MsiScore = z.object({
  status: z.literal("scored"),
  against: z.enum(["normal", "baseline"]),
  /** The names of the samples that it was compared with. */
  controls: z.array(z.string()),
  sites: Count,
  unstableSites: Count,
  percent: z.number(),
  verdict: z.enum(["stable", "indeterminate", "unstable"]),
  notes: z.array(z.string()),
});
export type MsiScore = z.infer<typeof MsiScore>;

export const MsiResult = z.discriminatedUnion("status", [
  MsiScore,
  z.object({ status: z.literal("no_result"), reason: z.string() }),
]);
export type MsiResult = z.infer<typeof MsiResult>;

/** A site as it was scored. `control` holds the normal's reads, or those of the whole baseline. */
export const ScoredSite = MicrosatelliteSite.extend({
  control: LengthCounts,
  /** The share of the tumour's reads that have another length than the control leads one to expect. */
  shift: z.number(),
  unstable: z.boolean(),
});
export type ScoredSite = z.infer<typeof ScoredSite>;
