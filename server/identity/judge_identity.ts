import { IDENTITY_PREFIX, isIdentityWarning } from "../../contract/identity.ts";
import { STATUS } from "../../contract/statuses.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { readIdentity } from "./read_identity.ts";

/**
 * Brings the samples' identity warnings up to date, in the transaction that changed what they rest on. A sample
 * that awaits QC takes the status to match. One that has passed keeps its status, and gets the warning all the same.
 */
export async function judgeIdentity(trx: Db, sampleIds: number[]): Promise<void> {
  if (sampleIds.length === 0) return;
  const samples = await trx.selectFrom("samples").select(["id", "workspaceId", "status", "warnings"])
    .where("id", "in", sampleIds).where("callSetId", "is not", null).orderBy("id").forNoKeyUpdate().execute();
  for (const sample of samples) {
    const { identityChecks } = await readIdentity(trx, sample.id);
    const warnings = [
      ...sample.warnings.filter((warning) => !isIdentityWarning(warning)),
      ...identityChecks.filter(({ outcome }) => outcome === "warning").map(({ text }) =>
        IDENTITY_PREFIX + text
      ),
    ];
    if (warnings.join("\n") === sample.warnings.join("\n")) continue;
    const awaitsQc = sample.status === STATUS.finished || sample.status === STATUS.finishedWithWarnings;
    const status = warnings.length > 0 ? STATUS.finishedWithWarnings : STATUS.finished;
    await trx.updateTable("samples").set({ warnings, ...awaitsQc && { status } }).where("id", "=", sample.id)
      .execute();
    await recordEvent(trx, sample, "sample.identity", { sampleId: sample.id });
  }
}
