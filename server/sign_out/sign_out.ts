import { join } from "node:path";
import { sql } from "kysely";
import type { Signing } from "../../contract/api/sign_out.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { recordEvent } from "../audit/record_event.ts";
import { requestCnvAfterAnalysis } from "../cnv/run_cnv_job.ts";
import { Refused } from "../errors.ts";
import type { StoredBlob } from "../files/file_store.ts";
import { withHpoGenes } from "../filters/hpo_terms.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import { listPolyT } from "../poly_t/list_poly_t.ts";
import type { ReportContent } from "../reports/report_content.ts";
import { findSample, lockSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { refreshContents } from "../workflows/current_content.ts";
import { checkSignOut } from "./check_sign_out.ts";
import { recordSignOut } from "./record_sign_out.ts";
import { inSnapshot, readSignOutState, type SignOutState } from "./sign_out_state.ts";

interface Signed {
  signOutId: number;
  warnings: string[];
}

const CHANGED = "The sample's details, classes or results have just been changed. Nothing was signed out. " +
  "Check them again, then sign out.";

export async function signOut(services: Services, actor: Actor, signing: Signing): Promise<Signed> {
  if (!namesFindings(signing)) {
    await findSample(services.db, actor, signing.sampleId, "signOut");
    const [polyT] = await listPolyT(services.db, actor, [signing.sampleId]);
    if (!polyT?.readyForReport) throw new Refused("invalid", "No variant(s) selected to be signed out.");
  }
  return await sign(services, actor, signing);
}

export async function signOutWithoutVariants(
  services: Services,
  actor: Actor,
  signing: Signing,
): Promise<Signed> {
  if (!namesFindings(signing)) return await sign(services, actor, signing);
  await findSample(services.db, actor, signing.sampleId, "signOut");
  throw new Refused(
    "invalid",
    "A sign-out without variants cannot name any. Leave out selected_vars and selected_cnvs, or use POST.",
  );
}

function namesFindings({ variantIds = [], cnvIds = [] }: Signing): boolean {
  return variantIds.length + cnvIds.length > 0;
}

export function resetSignOut(
  { db, jobs }: Services,
  actor: Actor,
  sampleId: number,
  reason?: string,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockSample(trx, actor, sampleId, "resetSignOut");
    const { id: signOutId } = await trx.updateTable("signOuts")
      .set({ resetBy: actor.userId, resetAt: sql`now()`, resetReason: reason || null })
      .where("sampleId", "=", sampleId).where("resetAt", "is", null).returning("id")
      .executeTakeFirstOrThrow();
    await trx.updateTable("samples").set({ status: STATUS.passed }).where("id", "=", sampleId).execute();
    await recordEvent(trx, actor, "sample.reset_sign_out", { sampleId, signOutId });
    // The project's CNV analysis passes a signed-out sample by.
    await requestCnvAfterAnalysis(trx, jobs, sampleId);
  });
}

/**
 * The checks and the report both come from one snapshot. Drawing takes too long to hold a transaction, so the
 * state is read again under the sample's lock, and the sign-out is recorded only if it is still the same.
 */
async function sign(services: Services, actor: Actor, given: Signing): Promise<Signed> {
  const { db, store } = services;
  const signing = { ...given, filter: given.filter && await withHpoGenes(services, actor, given.filter) };
  const { sampleId } = signing;
  await refreshContents(services, actor, sampleId);
  const state = await inSnapshot(db, async (trx) => {
    await findSample(trx, actor, sampleId, "signOut");
    return await readSignOutState(trx, actor, signing);
  });
  const { blockers, warnings } = checkSignOut(state);
  if (blockers.length > 0) throw new Refused("conflict", blockers.join(" "));
  if ((signing.fingerprint ?? state.fingerprint) !== state.fingerprint) {
    throw new Refused("conflict", CHANGED);
  }

  const { content, pdf } = await drawReport(services, actor, state);
  const signOutId = await store.keepIf([pdf], () =>
    db.transaction().execute(async (trx) => {
      await lockSample(trx, actor, sampleId, "signOut");
      const { fingerprint } = await readSignOutState(trx, actor, signing);
      if (fingerprint !== state.fingerprint) throw new Refused("conflict", CHANGED);
      return await recordSignOut(trx, actor, content, pdf, state);
    }));
  return { signOutId, warnings };
}

async function drawReport(
  { db, store, settings }: Services,
  actor: Actor,
  { draft, gapsKey }: SignOutState,
): Promise<{ content: ReportContent; pdf: StoredBlob }> {
  const { signedBy } = await db.selectFrom("users as u").select(userName("u.id").as("signedBy"))
    .where("u.id", "=", actor.userId).executeTakeFirstOrThrow();
  const content = { ...draft, signedBy, signedAt: new Date().toISOString(), locale: settings.locale };
  await using folder = await store.scratch();
  const out = join(folder.path, "report.pdf");
  try {
    const coverage = await runTask("report", {
      content,
      gapsPath: gapsKey && await store.localPath(gapsKey),
      out,
    });
    return { content: { ...content, coverage }, pdf: await store.add(out) };
  } catch (error) {
    if (!(error instanceof TaskFailure)) throw error;
    throw new Refused(
      "unavailable",
      "Report can't be created. Nothing was signed out. The server's log has the cause.",
    );
  }
}
