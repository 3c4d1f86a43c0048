import type { FurtherMetrics } from "../../contract/further_metrics.ts";
import type { Assay } from "../../contract/workflows.ts";
import type { Reference } from "../reference/open_reference.ts";
import type { Regions } from "./plan_regions.ts";
import type { ToolRunner } from "./tool_runner.ts";

export interface FurtherOptions {
  /** The place of the TG and poly-T tract, as `contig:start-end`. */
  polyT?: string;
}

interface Context extends FurtherOptions {
  type: "germline" | "somatic";
  assay: Assay;
  reference: Reference;
  regions: Regions;
}

/** The analyses beside small variants. The alignments and the calls are in the runner's folder. */
export function furtherAnalyses(
  _runner: ToolRunner,
  _context: Context,
): Promise<FurtherMetrics & { warnings: string[] }> {
  return Promise.resolve({ warnings: [] });
}
