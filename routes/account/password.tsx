import type { Context } from "hono";
import { Link2Off } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../../components/EmptyState.tsx";
import { hasFaults, PASSWORD_HINT, passwordFaults } from "../../contract/account_rules.ts";
import { RegistrationForm } from "../../contract/api/registrations.ts";
import type { KeyHolder } from "../../server/accounts/one_time_keys.ts";
import { findLink, useLink } from "../../server/accounts/password_links.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";
import { parseInput } from "../../server/web/parse_input.ts";
import { clientAddress } from "../../server/web/request_scope.ts";
import { type FormState, submitForm } from "../../server/web/submit_form.ts";
import { FormCard, Input, Submit } from "./_forms/form.tsx";

const Passwords = RegistrationForm.pick({ password: true, verify: true });

interface Props {
  title: string;
  form?: { email: string; isRegistered: boolean; state: FormState };
}

/** Where an invitation or a reset link leads. Only the form's POST uses the link up. */
export const handler = pageHandler({
  access: "public",
  GET: async ({ db, http }) => show(http, await findLink(db, http.req.query("key") ?? "")),
  async POST({ services, db, http }) {
    const link = await findLink(db, http.req.query("key") ?? "");
    if (!link) return show(http, link);
    const state = await submitForm(http, async (values) => {
      const passwords = parseInput(Passwords, values);
      const faults = link.registeredHash ? {} : passwordFaults(passwords.password, passwords.verify);
      if (hasFaults(faults)) return { faults };
      await useLink(services, link, passwords, clientAddress(services, http));
      return http.redirect("/welcome?dialog=sign-in&after=password", 303);
    });
    return state instanceof Response ? state : show(http, link, state);
  },
});

function show(http: Context, link?: KeyHolder, state: FormState = { values: {}, faults: {} }): Props {
  if (!link) {
    http.status(410);
    return { title: "This link no longer works" };
  }
  return {
    title: link.purpose === "reset" ? "Choose a new password" : "Finish your registration",
    form: { email: link.email, isRegistered: link.registeredHash !== null, state },
  };
}

export default function SetPassword({ title, form }: PageProps<typeof handler>): VNode {
  if (!form) {
    return (
      <EmptyState icon={Link2Off} title={title} page>
        <p>It has been used, or it has expired.</p>
        <a class="button" href="/welcome?dialog=forgot">Ask for a new link</a>
      </EmptyState>
    );
  }
  const { email, isRegistered, state } = form;
  const footer = (
    <>
      {isRegistered && <a href="/welcome?dialog=forgot">Choose another password</a>}
      <Submit>{isRegistered ? "Finish" : "Set password"}</Submit>
    </>
  );
  return (
    <FormCard title={title} state={state} footer={footer}>
      <p class="soft">
        For <strong>{email}</strong>
      </p>
      <input hidden readOnly autocomplete="username" value={email} />
      <Input
        label={isRegistered ? "Password" : "New password"}
        name="password"
        type="password"
        autocomplete={isRegistered ? "current-password" : "new-password"}
        hint={isRegistered ? "The one that you gave when you registered." : PASSWORD_HINT}
        autofocus
      />
      {!isRegistered && (
        <Input label="Password again" name="verify" type="password" autocomplete="new-password" />
      )}
    </FormCard>
  );
}
