import type { Member } from "./api/members.ts";
import { ROLE } from "./roles.ts";

export const LAST_OWNER =
  "A workspace keeps at least one owner. First make another member an owner, and let them sign in.";

/** An owner who is only invited does not count: the address may be mistyped. */
export function isLastOwner(members: Member[], { userId, roleLevel }: Member): boolean {
  return roleLevel >= ROLE.owner &&
    !members.some((other) => other.userId !== userId && other.roleLevel >= ROLE.owner && other.lastSignIn);
}
