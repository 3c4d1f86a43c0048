import type { Generated } from "kysely";
import type { UserSetup } from "../../../contract/api/variants.ts";
import type { Filter } from "../../../contract/filter.ts";
import type { AmpTier } from "../../../contract/tiers.ts";

export interface ClassColumns {
  classA: number | null;
  userA: number | null;
  noteA: string | null;
  classB: number | null;
  userB: number | null;
  noteB: string | null;
  tier: AmpTier | null;
  tierUserId: number | null;
  tierNote: string | null;
  comment: string | null;
}

interface VariantClass extends ClassColumns {
  workspaceId: number;
  analysisType: number;
  variantId: number;
  version: Generated<number>;
  changedAt: Generated<string>;
}

export type ClassField = "classA" | "classB" | "tier" | "comment";

export interface ReviewTables {
  variantClasses: VariantClass;
  classChanges: VariantClass & { changed: ClassField[]; userId: number };
  /** The workspaces that share their classes with each other. */
  partnerWorkspaces: { workspaceId: number };
  preselections: {
    sampleId: number;
    kind: "variant" | "cnv";
    findingId: number;
    userId: number;
    createdAt: Generated<string>;
  };
  savedFilters: {
    id: Generated<number>;
    workspaceId: number;
    name: string;
    note: string;
    rules: Partial<Filter>;
    locked: boolean;
    userId: number;
    changedAt: Generated<string>;
  };
  defaultFilters: { workflowId: number; filterId: number };
  panels: {
    id: Generated<number>;
    workspaceId: number;
    name: string;
    /** The latest. */
    version: number;
    retired: Generated<boolean>;
  };
  panelVersions: {
    panelId: number;
    version: number;
    genes: string[];
    note: string;
    userId: number;
    createdAt: Generated<string>;
  };
  userSetups: { userId: number; setup: Partial<UserSetup> };
  /** Padded targets, as the ascending loci at which a region begins or has just ended. */
  siteSets: { id: Generated<number>; targetsKey: string; padding: number; edges: number[] };
  /** The samples in the in-house frequencies, as they were when they were counted. */
  countedSamples: {
    sampleId: number;
    callSetId: number;
    workspaceId: number;
    projectId: number;
    analysisType: number;
    assembly: string;
    /** Samples with the same key count once. */
    carrier: string;
    /** Absent for a whole genome. */
    siteSetId: number | null;
  };
  /** By cohort: see `Cohort`. */
  carrierCounts: { ownerId: number; kind: number; block: number; carriers: number[] };
}
