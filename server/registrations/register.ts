import type { Applicant, RegistrationForm } from "../../contract/api/registrations.ts";
import { wireName } from "../../contract/wire_names.ts";
import { type Application, APPLICATION_KEYS } from "../../contract/workflows.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { recordEvent } from "../audit/record_event.ts";
import { jsonb } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { newRegistrationLetter } from "../mail/letters.ts";
import { sendMail } from "../mail/send_mail.ts";
import type { Services } from "../services.ts";
import { organisationFaults, personFaults, USER_NUMBERS } from "./registration_faults.ts";

export const REGISTERED =
  "Thank You For Your Registration. Your registration is currently being processed. " +
  "You will receive an email shortly to finish your registration.";

/** Files a request for the administrator. It looks at no account, so it can reveal or change none. */
export async function register(services: Services, form: RegistrationForm, address: string): Promise<void> {
  const isPerson = !form.user1Email && Boolean(form.email ?? form.password ?? form.lastName);
  const [fault] = Object.entries(isPerson ? personFaults(form) : organisationFaults(form));
  if (fault) throw new Refused("invalid", `${wireName(fault[0])}: ${fault[1]}`);
  const people = isPerson ? [person(form)] : organisationUsers(form);
  await services.throttle.take(["registrationByAccount", people[0].email], [
    "registrationByAddress",
    address,
  ]);
  const passwordHash = isPerson ? await hashPassword(form.password!) : null;

  await services.db.transaction().execute(async (trx) => {
    const { id: registrationId } = await trx.insertInto("registrations").values({
      name: form.workspace || `${form.firstName} ${form.lastName}`,
      street: form.street,
      city: form.city,
      postCode: form.zip,
      country: form.country,
      apps: wantedApps(form),
      people: jsonb(people),
      passwordHash,
    }).returning("id").executeTakeFirstOrThrow();
    for (
      const { email } of await trx.selectFrom("users").select("email").where("isAdmin", "=", true).execute()
    ) {
      await sendMail(services, trx, email, newRegistrationLetter(services.settings));
    }
    await recordEvent(trx, {}, "registration.create", { registrationId });
  });
}

function person(form: RegistrationForm): Applicant {
  const { email = "", firstName = "", lastName = "", titleBefore = null, titleAfter = null, phone = null } =
    form;
  return { email: email.toLowerCase(), firstName, lastName, titleBefore, titleAfter, phone };
}

function organisationUsers(form: RegistrationForm): Applicant[] {
  return USER_NUMBERS.map((n) =>
    person({
      email: form[`user${n}Email`],
      firstName: form[`user${n}Name`],
      lastName: form[`user${n}Surname`],
    })
  ).filter(({ email }) => email);
}

function wantedApps({ fastgen, vlassay }: RegistrationForm): Application[] {
  if (!fastgen && !vlassay) return APPLICATION_KEYS;
  return APPLICATION_KEYS.filter((key) => key === "fastras" ? fastgen : vlassay);
}
