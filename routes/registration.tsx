import type { VNode } from "preact";
import { hasFaults, PASSWORD_HINT } from "../contract/account_rules.ts";
import { RegistrationForm } from "../contract/api/registrations.ts";
import { register } from "../server/registrations/register.ts";
import { personFaults } from "../server/registrations/registration_faults.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";
import { parseInput } from "../server/web/parse_input.ts";
import { clientAddress } from "../server/web/request_scope.ts";
import { type FormState, submitForm } from "../server/web/submit_form.ts";
import { FormCard, Input, Submit, Terms } from "./account/_forms/form.tsx";

const title = "Registration";

export const handler = pageHandler({
  access: "public",
  GET: () => ({ title, state: { values: { acceptTerms: "1" }, faults: {} } as FormState }),
  async POST({ services, http }) {
    const state = await submitForm(http, async (values) => {
      const form = parseInput(RegistrationForm, values);
      const faults = personFaults(form);
      if (hasFaults(faults)) return { faults };
      await register(services, form, clientAddress(services, http));
      return http.redirect("/welcome?dialog=registered", 303);
    });
    return state instanceof Response ? state : { title, state };
  },
});

export default function Registration({ state }: PageProps<typeof handler>): VNode {
  const footer = (
    <>
      <a href="/welcome?dialog=register">Register an organisation</a>
      <Submit>Register</Submit>
    </>
  );
  return (
    <FormCard title={title} state={state} footer={footer}>
      <p class="soft">Once your registration is approved, we mail you a link to your own workspace.</p>
      <div class="form-grid">
        <Input label="First name" name="firstName" autocomplete="given-name" required autofocus />
        <Input label="Last name" name="lastName" autocomplete="family-name" required />
        <Input label="Title before name" name="titleBefore" autocomplete="honorific-prefix" />
        <Input label="Title after name" name="titleAfter" autocomplete="honorific-suffix" />
        <Input label="E-mail" name="email" type="email" autocomplete="username" required />
        <Input label="Phone" name="phone" type="tel" autocomplete="tel" maxLength={40} />
        <Input
          label="Password"
          name="password"
          type="password"
          autocomplete="new-password"
          hint={PASSWORD_HINT}
          required
        />
        <Input label="Password again" name="verify" type="password" autocomplete="new-password" required />
      </div>
      <Terms />
    </FormCard>
  );
}
