import type { Generated } from "kysely";
import type { CriterionCode } from "../../../contract/acmg_criteria.ts";
import type { CriterionDecision } from "../../../contract/api/acmg.ts";

export interface AcmgTables {
  acmgSettings: {
    workspaceId: number;
    useClinvar: Generated<boolean>;
    useGenebe: Generated<boolean>;
    genebeEmail: string | null;
    genebeKey: string | null;
    /** GeneBe has asked not to be called before this moment. */
    genebePausedUntil: string | null;
  };
  /** Every decision on a criterion. None is ever removed. */
  acmgChanges: {
    workspaceId: number;
    analysisType: number;
    variantId: number;
    version: number;
    code: CriterionCode;
    decision: CriterionDecision;
    reason: string;
    /** It is the latest on its criterion, and replaces the automatic finding. */
    inForce: boolean;
    userId: number;
    changedAt: Generated<string>;
  };
  genebeOpinions: {
    workspaceId: number;
    variantId: number;
    /** Absent where GeneBe was asked and gave none. */
    class: number | null;
    points: number | null;
    /** As GeneBe writes them: `PM2,PP3_Moderate`. */
    criteria: string;
    gene: string | null;
    transcript: string | null;
    fetchedAt: Generated<string>;
  };
  genebeRequests: {
    sampleId: number;
    /** Counts the requests. The jobs of an earlier one stop. */
    round: Generated<number>;
    state: "pending" | "done" | "failed";
    /** Why it failed, or why it waits. */
    problem: string | null;
    changedAt: Generated<string>;
  };
}
