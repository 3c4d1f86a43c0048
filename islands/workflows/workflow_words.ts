import { ANALYSIS_TYPE } from "../../contract/workflows.ts";

export const WHOLE_REFERENCE = "The whole reference";

export function analysisTypeLabel(analysisType: number): string {
  return analysisType === ANALYSIS_TYPE.somatic ? "Somatic" : "Germline";
}
