export interface IdentityTables {
  fingerprints: {
    sampleId: number;
    workspaceId: number;
    dueCallSetId: number | null;
    fingerprint: unknown;
    /** Why none could be made. */
    problem: string | null;
  };
  samePersons: { sampleId: number; otherId: number; sites: number };
  pedigreeFindings: { sampleId: number; warnings: string[]; notes: string[] };
}
