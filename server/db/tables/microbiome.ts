import type { MicrobiomeResult } from "../../../contract/api/microbiome.ts";

export interface MicrobiomeTables {
  /** A sample's current result. Such a sample has no call set. */
  microbiomeResults: { sampleId: number; analysisId: number; metrics: MicrobiomeResult };
  /** What the provider's administrator has chosen for a workspace. It wins over the settings. */
  microbiomeReportChoices: { workspaceId: number; mayPrint: boolean };
}
