/** Among a sample's warnings, those of the identity checks start with this. */
export const IDENTITY_PREFIX = "Identity check: ";

export function isIdentityWarning(warning: string): boolean {
  return warning.startsWith(IDENTITY_PREFIX);
}

export const IDENTITY_CHECKS = {
  sex: "Sex",
  ownSamples: "The patient's other samples",
  otherSamples: "Other patients' samples",
  pedigree: "Pedigree",
} as const;
export type IdentityCheckName = keyof typeof IDENTITY_CHECKS;
