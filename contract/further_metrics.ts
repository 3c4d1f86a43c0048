import { z } from "zod";
import { MicrosatelliteSummary, MsiResult, TmbResult } from "./biomarker_results.ts";
import { PolyTResult } from "./poly_t.ts";

/** What `metrics.json` holds of the analyses beside small variants. */
export const FurtherMetrics = z.object({
  /** Where the tract's place was given. */
  polyT: PolyTResult.optional(),
  /** These two of every somatic sample. */
  tmb: TmbResult.optional(),
  microsatellites: MicrosatelliteSummary.optional(),
  /** Where the analysis was given a normal or a baseline. The portal scores later, and keeps the result itself. */
  msi: MsiResult.optional(),
});
export type FurtherMetrics = z.infer<typeof FurtherMetrics>;
