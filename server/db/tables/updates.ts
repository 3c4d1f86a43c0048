import type { Generated } from "kysely";
import type { ClinvarSide } from "../../../contract/api/updates.ts";
import type { ClinvarKnowledge } from "../../updates/clinvar_knowledge.ts";

export interface UpdatesTables {
  /** A sample's latest annotation update. */
  sampleUpdates: {
    sampleId: number;
    /** The call set that it starts from. */
    sourceId: number;
    /** Of the reference that it leads to. */
    version: string;
    state: "waiting" | "done" | "failed" | "other_genome";
    changedAt: Generated<string>;
  };
  /** What a newer reference said of a call set that was signed out, and so kept its annotation. */
  clinvarChecks: { checkedId: number; version: string; knowledge: ClinvarKnowledge };
  alerts: {
    alertId: number;
    sampleId: number;
    workspaceId: number;
    variantId: number;
    before: ClinvarSide;
    after: ClinvarSide;
    /** Of the release in `after`. */
    clinvarDigest: string;
    contradictsLab: boolean;
    createdAt: Generated<string>;
    acknowledgedBy: number | null;
    acknowledgedAt: string | null;
    note: string | null;
  };
  /** `callSets` names those that used the version when its rows were last freed. */
  annotationSweeps: { annotationVersion: string; callSets: string };
  clinvarFetches: { reference: string; triedAt: string; fetchedAt: string | null; problem: string | null };
}
