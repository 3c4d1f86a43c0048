import { needsRole, ROLE, type RoleLevel } from "./roles.ts";
import { type Refusal, refusal, type SampleAction } from "./sample_rules.ts";
import { projectStatus, STATUS } from "./statuses.ts";

export interface ProjectState {
  statusCounts: { status: number }[];
  /** One of its samples is signed out, or once was. */
  everSignedOut: boolean;
}

interface Rule {
  role: RoleLevel;
  /** Every sample must allow this. The project's own status hides its more advanced samples. */
  everySample?: SampleAction;
  from?: { status: number; otherwise: string };
}

/** Who may do what to a project, and when. The screens and the server both go by this table. */
export const PROJECT_RULES = {
  edit: { role: ROLE.analyst },
  remove: { role: ROLE.analyst, everySample: "remove" },
  removeWithResults: { role: ROLE.owner, everySample: "removeWithResults" },
  reanalyse: {
    role: ROLE.owner,
    from: {
      status: STATUS.calling,
      otherwise: "A project can be reanalysed once its samples have been analysed.",
    },
  },
} as const satisfies Record<string, Rule>;

export type ProjectAction = keyof typeof PROJECT_RULES;

/** Why this action is not possible now, or nothing if it is. */
export function projectRefusal(
  action: ProjectAction,
  { statusCounts, everSignedOut }: ProjectState,
  roleLevel: number,
): Refusal | undefined {
  const { role, everySample, from }: Rule = PROJECT_RULES[action];
  if (roleLevel < role) return { cause: "role", message: needsRole(role) };
  const statuses = statusCounts.map(({ status }) => status);
  if (from && projectStatus(statuses) < from.status) return { cause: "status", message: from.otherwise };
  return everySample &&
    statuses.map((status) => refusal(everySample, status, roleLevel, everSignedOut)).find(Boolean);
}
