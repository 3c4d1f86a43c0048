import { type Selection, type SignOutPreview, VariantToSign } from "../../contract/api/sign_out.ts";
import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import { withHpoGenes } from "../filters/hpo_terms.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";
import { refreshContents } from "../workflows/current_content.ts";
import { checkSignOut } from "./check_sign_out.ts";
import { inSnapshot, readSignOutState } from "./sign_out_state.ts";

export async function previewSignOut(
  services: Services,
  actor: Actor,
  selection: Selection,
): Promise<SignOutPreview> {
  const filter = selection.filter && await withHpoGenes(services, actor, selection.filter);
  await refreshContents(services, actor, selection.sampleId);
  return await inSnapshot(services.db, async (trx) => {
    const { status } = await findSample(trx, actor, selection.sampleId, "readResults");
    const state = await readSignOutState(trx, actor, { ...selection, filter });
    const { blockers, ...checks } = checkSignOut(state);
    const refused = refusal("signOut", status, actor.roleLevel);
    return {
      ...checks,
      variants: state.draft.variants.map((variant) => VariantToSign.parse(variant)),
      cnvs: state.draft.cnvs,
      polyT: state.draft.polyT,
      filterRules: state.draft.filter?.rules ?? null,
      blockers: refused ? [refused.message, ...blockers] : blockers,
      fingerprint: state.fingerprint,
    };
  });
}
