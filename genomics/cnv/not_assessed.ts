import type { CnvAssessment } from "../../contract/cnv.ts";

export function notAssessed(reason: string): Omit<CnvAssessment, "pending"> {
  return {
    assessed: false,
    reason,
    source: null,
    referenceSampleIds: [],
    correlation: null,
    inferredSex: null,
    targetCount: null,
    unassessedCount: 0,
    unassessed: [],
    warnings: [],
  };
}
