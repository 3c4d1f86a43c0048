import type { Generated } from "kysely";
import type { MsiResult, ScoredSite } from "../../../contract/biomarker_results.ts";

export interface BiomarkersTables {
  msiChoices: {
    sampleId: number;
    normalId: number | null;
    inBaseline: Generated<boolean>;
  };
  msiScores: {
    callSetId: number;
    /** The files that it was compared with, by which an outdated score is known. */
    madeFrom: string;
    result: MsiResult;
    sites: ScoredSite[];
  };
}
