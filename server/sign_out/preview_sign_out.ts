import type { Selection, SignOutPreview } from "../../contract/api/sign_out.ts";
import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findSample } from "../samples/find_sample.ts";
import { checkSignOut } from "./check_sign_out.ts";
import { inSnapshot, readSignOutState } from "./sign_out_state.ts";

export function previewSignOut(db: Db, actor: Actor, selection: Selection): Promise<SignOutPreview> {
  return inSnapshot(db, async (trx) => {
    const { status } = await findSample(trx, actor, selection.sampleId, "readResults");
    const state = await readSignOutState(trx, actor, selection);
    const { blockers, ...checks } = checkSignOut(state);
    const refused = refusal("signOut", status, actor.roleLevel);
    return {
      ...checks,
      blockers: refused ? [refused.message, ...blockers] : blockers,
      fingerprint: state.fingerprint,
    };
  });
}
