import { NOT_IN_TRIAL } from "../../contract/account_rules.ts";
import type { Access, Endpoint } from "../../contract/api/endpoint.ts";
import { needsRole, type RoleLevel } from "../../contract/roles.ts";
import { Refused } from "../errors.ts";

/** A user at work in one workspace. Feature functions take one and scope every query by it. */
export interface Actor {
  userId: number;
  workspaceId: number;
  roleLevel: number;
}

/** Who did something, for the audit log. Without a user, the system or its operator did. */
export type By = { userId?: number; workspaceId?: number };

export type TokenKind = "sign_in" | "personal";

/** What a token stands for. A user may be signed in without a workspace. */
export interface Session {
  tokenId: number;
  kind: TokenKind;
  userId: number;
  /** The provider's administrator, and not through a personal token. */
  isAdmin: boolean;
  /** The workspace requires a second factor that the user lacks. There is then no `actor`. */
  needsTotp: boolean;
  /** The workspace has the trial edition. */
  trial: boolean;
  actor?: Actor;
}

/** The one gate of pages and calls. */
export function checkAccess(session: Session | undefined, access: Access): void {
  if (access === "public") return;
  if (!session) throw notSignedIn();
  if (access === "user") return;
  if (access === "admin") {
    requireSignIn(session);
    if (!session.isAdmin) throw new Refused("forbidden", "This needs the provider's administrator.");
    return;
  }
  if (session.needsTotp) {
    throw new Refused(
      "totp_required",
      "This workspace requires two-factor sign-in. Set it up in your profile.",
    );
  }
  if (!session.actor) throw new Refused("no_workspace", "Choose a workspace first.");
  requireRole(session.actor, access);
}

export function checkEdition(
  session: Session | undefined,
  { notInTrial }: Endpoint,
  input: Record<string, unknown>,
): void {
  if (session?.trial && (notInTrial === true || notInTrial?.(input))) {
    throw new Refused("forbidden", NOT_IN_TRIAL);
  }
}

export function requireRole(actor: Actor, level: RoleLevel): void {
  if (actor.roleLevel < level) throw new Refused("forbidden", needsRole(level));
}

/** For what changes the account itself: a token left in a pipeline must not be able to widen its own reach. */
export function requireSignIn({ kind }: Session): void {
  if (kind === "personal") {
    throw new Refused("forbidden", "A personal token cannot do this. Sign in with your password.");
  }
}

export function notSignedIn(): Refused {
  return new Refused("unauthenticated", "You are not signed in, or your sign-in has expired.");
}
