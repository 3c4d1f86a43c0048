import type { Access } from "../../contract/api/endpoint.ts";
import { needsRole, type RoleLevel } from "../../contract/roles.ts";
import { Refused } from "../errors.ts";

/** A user at work in one workspace. Feature functions take one and scope every query by it. */
export interface Actor {
  userId: number;
  workspaceId: number;
  roleLevel: number;
}

/** What a token stands for. A user may be signed in without a workspace. */
export interface Session {
  tokenId: number;
  userId: number;
  actor?: Actor;
}

/** The one gate of pages and calls. */
export function checkAccess(session: Session | undefined, access: Access): void {
  if (access === "public") return;
  if (!session) throw new Refused("unauthenticated", "You are not signed in, or your sign-in has expired.");
  if (access === "user") return;
  if (!session.actor) throw new Refused("forbidden", "Choose a workspace first.");
  requireRole(session.actor, access);
}

export function requireRole(actor: Actor, level: RoleLevel): void {
  if (actor.roleLevel < level) throw new Refused("forbidden", needsRole(level));
}
