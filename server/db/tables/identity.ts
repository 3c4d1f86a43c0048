import type { Fingerprint, SexEstimate } from "../../../contract/identity_evidence.ts";

export interface IdentityTables {
  fingerprints: {
    sampleId: number;
    workspaceId: number;
    dueCallSetId: number | null;
    sex: SexEstimate | null;
    fingerprint: Fingerprint | null;
    /** Why none could be made. */
    problem: string | null;
  };
  /** Without `certain`, the sites do not rule out a close relative. */
  samePersons: { sampleId: number; otherId: number; certain: boolean };
  pedigreeFindings: { sampleId: number; warnings: string[]; notes: string[] };
}
