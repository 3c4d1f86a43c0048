import { IDENTITY_PREFIX, isIdentityWarning } from "../../contract/identity.ts";
import { ROLE } from "../../contract/roles.ts";

/** An identity warning tells of a patient's sex and parentage, so a guest learns only that there is one. */
export function warningsFor(roleLevel: number, warnings: string[]): string[] {
  if (roleLevel >= ROLE.viewer || !warnings.some(isIdentityWarning)) return warnings;
  return [
    ...warnings.filter((warning) => !isIdentityWarning(warning)),
    `${IDENTITY_PREFIX}Reading this warning needs the viewer role.`,
  ];
}
