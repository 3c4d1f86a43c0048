import { emailFault, FAULT, type Faults, onlyFaults, passwordFaults } from "../../contract/account_rules.ts";
import type { RegistrationForm } from "../../contract/api/registrations.ts";

export const USER_NUMBERS = [1, 2, 3] as const;

export function organisationFaults(form: RegistrationForm): Faults {
  const emails = USER_NUMBERS.map((n) => form[`user${n}Email`]?.toLowerCase());
  const users = USER_NUMBERS.map((n, index) => {
    const isWanted = n === 1 || emails[index] || form[`user${n}Name`] || form[`user${n}Surname`];
    const isRepeated = emails.indexOf(emails[index]) < index;
    return [`user${n}Email`, isWanted && (emailFault(emails[index]) ?? (isRepeated && FAULT.repeated))];
  });
  return onlyFaults({
    workspace: !form.workspace && FAULT.required,
    ...Object.fromEntries(users),
    modules: (form.fastgen ?? form.vlassay) !== undefined && !form.fastgen && !form.vlassay && FAULT.module,
    acceptTerms: !form.acceptTerms && FAULT.terms,
  });
}

export function personFaults(form: RegistrationForm): Faults {
  return onlyFaults({
    firstName: !form.firstName && FAULT.required,
    lastName: !form.lastName && FAULT.required,
    email: emailFault(form.email),
    ...passwordFaults(form.password, form.verify),
    acceptTerms: !form.acceptTerms && FAULT.terms,
  });
}
