import { sql } from "kysely";
import type { ReferenceManifest } from "../../contract/reference.ts";

const ASSEMBLY = "GRCh38";

/** The variants of the call set `cs` may go to GeneBe. */
export const SUITABLE_CALL_SET = sql<
  boolean
>`(cs.reference ->> 'synthetic' = 'false' and cs.reference ->> 'assembly' = ${ASSEMBLY})`;

/** The variant `v` is a change of known bases on a chromosome. */
export const SUITABLE_VARIANT = sql<
  boolean
>`(v.contig ~ '^([0-9]{1,2}|X|Y|MT)$' and v.ref || v.alt ~ '^[ACGT]+$')`;

export function whyUnsuitable({ synthetic, assembly }: ReferenceManifest): string | undefined {
  if (synthetic) return "This sample is on a synthetic genome, and such variants are never sent to GeneBe.";
  return assembly === ASSEMBLY
    ? undefined
    : `GeneBe is asked about ${ASSEMBLY} only, and this sample is on ${assembly}.`;
}
