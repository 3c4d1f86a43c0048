import { runningStep, STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";

/** An event holds only numbers, and a 16S analysis takes other steps under the same statuses. */
const MICROBIOME_OFFSET = 100;

/** The number for the step of an analysis that failed while its sample had this status. */
export function stepCode(status: number, analysisType: number): number {
  return analysisType === ANALYSIS_TYPE.microbiome ? status + MICROBIOME_OFFSET : status;
}

export function stepName(code: number): string {
  const status = code % MICROBIOME_OFFSET;
  const type = code === status ? ANALYSIS_TYPE.germline : ANALYSIS_TYPE.microbiome;
  return (status !== STATUS.submitted && runningStep(status, type)) || "Starting";
}
