import { z } from "zod";

/** What `metrics.json` holds of the analyses beside small variants. */
export const FurtherMetrics = z.object({ polyT: z.unknown().optional() });
export type FurtherMetrics = z.infer<typeof FurtherMetrics>;
