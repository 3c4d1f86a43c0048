import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { StoredBlob } from "../files/file_store.ts";
import type { ReportContent } from "../reports/report_content.ts";
import type { SignOutState } from "./sign_out_state.ts";

/** Under the sample's lock. Gives the sign-out's id. */
export async function recordSignOut(
  trx: Db,
  actor: Actor,
  content: ReportContent,
  pdf: StoredBlob,
  { leftOut, leftOutCnvs }: SignOutState,
): Promise<number> {
  const { sampleId } = content.details;
  const { id: signOutId } = await trx.insertInto("signOuts")
    .values({
      sampleId,
      userId: actor.userId,
      patientId: trx.selectFrom("samples").select("patientId").where("id", "=", sampleId),
      content: jsonb(content),
      pdfKey: pdf.key,
      createdAt: content.signedAt,
    })
    .returning("id").executeTakeFirstOrThrow();
  const variantIds = content.variants.map(({ variantId }) => variantId);
  const cnvIds = content.cnvs.map(({ cnvId }) => cnvId);
  const findings = [
    ...variantIds.map((findingId) => ({ signOutId, kind: "variant" as const, findingId })),
    ...cnvIds.map((findingId) => ({ signOutId, kind: "cnv" as const, findingId })),
  ];
  if (findings.length > 0) await trx.insertInto("signedFindings").values(findings).execute();
  await trx.updateTable("samples").set({ status: STATUS.signedOut }).where("id", "=", sampleId).execute();
  await recordEvent(trx, actor, "sample.sign_out", {
    sampleId,
    signOutId,
    variantIds,
    leftOutVariantIds: leftOut.map(({ variantId }) => variantId),
    ...cnvIds.length > 0 && { cnvIds },
    ...leftOutCnvs.length > 0 && { leftOutCnvIds: leftOutCnvs.map(({ cnvId }) => cnvId) },
  });
  return signOutId;
}
