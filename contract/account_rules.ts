/** The rules of the account forms. Browser and server apply the same ones. */

const MIN_PASSWORD_LENGTH = 6;
export const MAX_PASSWORD_LENGTH = 1024;

export const PASSWORD_HINT = `At least ${MIN_PASSWORD_LENGTH} characters. Longer is safer.`;

export const FAULT = {
  required: "This field is required!",
  email: "Invalid e-mail pattern.",
  short: `At least ${MIN_PASSWORD_LENGTH} chars is required.`,
  different: "Passwords are different.",
  module: "At least one module is required.",
  terms: "The terms and conditions must be accepted.",
  repeated: "This address is already given for another user.",
} as const;

export const NOT_IN_TRIAL = "Not available in trial version.";

/** What is wrong with a form, by field. A field that is right is absent. */
export type Faults = Partial<Record<string, string>>;

// None of the characters with which a mail header lists, quotes or comments addresses.
const EMAIL = /^[^\s\p{C}@,;:<>()[\]"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;

export function emailFault(email: string | undefined): string | undefined {
  return !email ? FAULT.required : EMAIL.test(email) ? undefined : FAULT.email;
}

export function passwordFaults(password = "", verify = ""): Faults {
  return onlyFaults({
    password: !password ? FAULT.required : [...password].length < MIN_PASSWORD_LENGTH && FAULT.short,
    verify: !verify ? FAULT.required : verify !== password && FAULT.different,
  });
}

export function onlyFaults(checks: Record<string, string | false | undefined>): Faults {
  return Object.fromEntries(Object.entries(checks).filter(([, fault]) => fault)) as Faults;
}

export function hasFaults(faults: Faults): boolean {
  return Object.keys(faults).length > 0;
}
