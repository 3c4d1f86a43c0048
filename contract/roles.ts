/** Role levels within a workspace. Each level may do all that the lower ones may. */
export const ROLE = { guest: 1, viewer: 2, analyst: 4, owner: 9 } as const;
export type RoleLevel = typeof ROLE[keyof typeof ROLE];

export function roleName(level: number): keyof typeof ROLE {
  return level >= ROLE.owner
    ? "owner"
    : level >= ROLE.analyst
    ? "analyst"
    : level >= ROLE.viewer
    ? "viewer"
    : "guest";
}

export function needsRole(level: RoleLevel): string {
  return `This needs the ${roleName(level)} role in this workspace.`;
}
