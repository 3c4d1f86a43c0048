import type { Fingerprint, FingerprintMatch, SexEstimate } from "../../contract/identity_evidence.ts";
import { compareFingerprints } from "../../genomics/identity/compare_fingerprints.ts";
import { type IdentityOptions, sampleIdentity } from "../../genomics/identity/sample_identity.ts";

export interface ReadWork extends Omit<IdentityOptions, "coverage"> {
  /** Of `target_coverage.json`. */
  coveragePath?: string;
}

export interface IdentityWork {
  read?: ReadWork;
  compare?: { own: Fingerprint; others: Fingerprint[] };
}

export interface IdentityResult {
  identity?: { sex: SexEstimate; fingerprint: Fingerprint };
  matches?: FingerprintMatch[];
}

export default async function identityTask({ read, compare }: IdentityWork): Promise<IdentityResult> {
  const coverage = read?.coveragePath ? JSON.parse(await Deno.readTextFile(read.coveragePath)) : undefined;
  return {
    identity: read && await sampleIdentity({ ...read, coverage }),
    matches: compare?.others.map((other) => compareFingerprints(compare.own, other)),
  };
}
