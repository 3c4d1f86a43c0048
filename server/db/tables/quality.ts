import type { WorkflowContent } from "../../../contract/api/workflows.ts";
import type { CallTables } from "./calls.ts";

export type CallGroup = Pick<CallTables["calls"], "variantType" | "severity" | "clinvarValue"> & {
  count: number;
};

/** Figures that are slow to work out. A row that is missing is made again. */
export interface QualityTables {
  workflowContents: { workflowId: number; referenceVersion: string; content: WorkflowContent };
  callTallies: { callSetId: number; groups: CallGroup[] };
}
