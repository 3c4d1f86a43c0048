import type { Fingerprint, FingerprintMatch } from "../../contract/identity_evidence.ts";
import { compareFingerprints } from "../../genomics/identity/compare_fingerprints.ts";
import type { Db } from "../db/database.ts";
import { runTask } from "../jobs/run_task.ts";
import identityTask from "./identity_task.ts";

const BATCH = 500;
/** So few are compared in less of the server's time than starting a process would take. */
const FEW = 30;

interface Own {
  sampleId: number;
  workspaceId: number;
  fingerprint: Fingerprint;
}

const isMatch = ({ verdict }: FingerprintMatch): boolean => verdict === "same" || verdict === "alike";

/** The other samples of the workspace whose fingerprints match this one. */
export async function findMatches(db: Db, own: Own, signal: AbortSignal): Promise<number[]> {
  const found: number[] = [];
  for (let after = 0;;) {
    const batch = await otherFingerprints(db, own).where("sampleId", ">", after).orderBy("sampleId")
      .limit(BATCH)
      .execute();
    const compare = { own: own.fingerprint, others: batch.map(({ fingerprint }) => fingerprint!) };
    const { matches } = await (
      batch.length <= FEW ? identityTask({ compare }) : runTask("identity", { compare }, { signal })
    );
    found.push(...batch.filter((_, index) => isMatch(matches![index])).map(({ sampleId }) => sampleId));
    if (batch.length < BATCH) return found;
    after = batch.at(-1)!.sampleId;
  }
}

/**
 * Replaces a sample's matches. Those found, and those stored, are compared once more: another worker may have
 * stored or changed a fingerprint since the search.
 */
export async function storeMatches(trx: Db, own: Own, found: number[]): Promise<void> {
  const { sampleId } = own;
  const stored = await trx.deleteFrom("samePersons").where("sampleId", "=", sampleId).returning("otherId")
    .execute();
  await trx.deleteFrom("samePersons").where("otherId", "=", sampleId).execute();
  const ids = [...found, ...stored.map(({ otherId }) => otherId)];
  if (ids.length === 0) return;
  const others = await otherFingerprints(trx, own).where("sampleId", "in", ids).forKeyShare().execute();
  const rows = others.flatMap(({ sampleId: otherId, fingerprint }) => {
    const match = compareFingerprints(own.fingerprint, fingerprint!);
    const certain = match.verdict === "same";
    return isMatch(match)
      ? [{ sampleId, otherId, certain }, { sampleId: otherId, otherId: sampleId, certain }]
      : [];
  });
  if (rows.length > 0) await trx.insertInto("samePersons").values(rows).execute();
}

function otherFingerprints(db: Db, { sampleId, workspaceId }: Own) {
  return db.selectFrom("fingerprints").select(["sampleId", "fingerprint"])
    .where("workspaceId", "=", workspaceId).where("sampleId", "!=", sampleId)
    .where("fingerprint", "is not", null);
}
