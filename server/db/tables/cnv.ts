import type { Generated } from "kysely";
import type { CnvAssessment, CnvCall } from "../../../contract/cnv.ts";
import type { CnvKind } from "../../../contract/cnv_words.ts";

export interface CnvTables {
  cnvs: {
    id: Generated<number>;
    assembly: string;
    contig: string;
    firstBase: number;
    lastBase: number;
    kind: CnvKind;
  };
  cnvResults: {
    sampleId: number;
    /** Those of the run that made it. Absent for a VCF's. */
    inputs: string | null;
    assessment: Omit<CnvAssessment, "pending">;
    /** Those that can be plotted. */
    genes: string[];
  };
  cnvCalls: { sampleId: number; cnvId: number; detail: CnvCall };
  /** A project's latest run. */
  cnvRuns: {
    projectId: number;
    state: "running" | "done" | "failed";
    /** A digest of the call sets whose read counts it took. */
    inputs: string;
    problem: string | null;
  };
}
