import type { Generated } from "kysely";
import type { FamilyKind, FamilyRule } from "../../../contract/family_analysis.ts";
import type { MemberGenotype } from "../../../contract/family_genotypes.ts";

export interface StoredGenotype extends MemberGenotype {
  sampleId: number;
  /** The member has only a VCF of its own, which lacks the variant. */
  unlisted?: true;
}

/** What the check of relatedness says of some members. */
export interface PedigreeFinding {
  sampleIds: number[];
  warning: boolean;
  text: string;
}

export interface FamiliesTables {
  families: {
    id: Generated<number>;
    /** The proband or tumour. It is also among the members. */
    sampleId: number;
    kind: FamilyKind;
    /** The inputs that a job was last queued for. `problem` is about these. */
    requested: string | null;
    problem: string | null;
    /** The current result. */
    resultId: number | null;
  };
  familyMembers: { familyId: number; sampleId: number };
  familyResults: {
    id: Generated<number>;
    familyId: number;
    /** A hash of the members' analyses and of the pedigree, by which an outdated result is known. */
    madeFrom: string;
    /** The proband's call set whose genes and frequencies the compound pairs rest on. */
    pairedCallSetId: number | null;
    findings: Generated<PedigreeFinding[]>;
  };
  familyCalls: {
    resultId: number;
    variantId: number;
    /** The rules that are not excluded. `compound` is here only where nothing can be judged: see `familyPairs`. */
    fits: FamilyRule[];
    /** Those of `fits` that are not confirmed either. */
    unsure: FamilyRule[];
    /** Of all members. */
    genotypes: StoredGenotype[];
  };
  familyPairs: { resultId: number; variantId: number; partnerId: number; certain: boolean };
}
