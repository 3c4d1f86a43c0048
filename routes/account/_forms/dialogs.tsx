import type { VNode } from "preact";
import { Notice } from "../../../components/Notice.tsx";
import { FAULT } from "../../../contract/account_rules.ts";
import { USER_NUMBERS } from "../../../server/registrations/registration_faults.ts";
import type { FormState } from "../../../server/web/submit_form.ts";
import { Fault, FormDialog, Input, Submit, Terms, Tick } from "./form.tsx";

interface Props {
  state: FormState;
}

export function SignInDialog({ state, next, news }: Props & { next?: string; news?: string }): VNode {
  const action = `/welcome?${new URLSearchParams({ dialog: "sign-in", ...next && { next } })}`;
  const { email, secondStep } = state.values;
  if (secondStep) {
    return (
      <FormDialog title="Two-factor sign-in" state={state} action={action} footer={<Submit>Sign in</Submit>}>
        <input type="hidden" name="secondStep" value={secondStep} />
        <Input
          label="Code"
          name="code"
          autocomplete="one-time-code"
          hint="The six digits from your authenticator app, or one of your recovery codes."
          maxLength={40}
          autofocus
        />
      </FormDialog>
    );
  }
  const footer = (
    <>
      <a href="/welcome?dialog=forgot">Forgot your password?</a>
      <Submit>Sign in</Submit>
    </>
  );
  return (
    <FormDialog title="Sign-In" state={state} action={action} footer={footer}>
      {news && <Notice>{news}</Notice>}
      <Input label="E-mail" name="email" type="email" autocomplete="username" autofocus={!email} />
      <Input
        label="Password"
        name="password"
        type="password"
        autocomplete="current-password"
        autofocus={!!email}
      />
    </FormDialog>
  );
}

export function ForgotDialog({ state }: Props): VNode {
  const footer = (
    <>
      <a href="/welcome?dialog=sign-in">Back to sign-in</a>
      <Submit>OK</Submit>
    </>
  );
  return (
    <FormDialog title="Forgotten password" state={state} footer={footer}>
      <p class="soft">We will mail you a link with which to choose a new one.</p>
      <Input label="E-mail" name="email" type="email" autocomplete="username" required autofocus />
    </FormDialog>
  );
}

export function RegisterDialog({ state }: Props): VNode {
  const footer = (
    <>
      <a href="/registration">Register as one person</a>
      <Submit>OK</Submit>
    </>
  );
  return (
    <FormDialog title="Registration of a new customer" size="medium" state={state} footer={footer}>
      <div class="form-grid">
        <Input label="Organisation name" name="workspace" autocomplete="organization" required autofocus />
        <Input label="Street" name="street" autocomplete="address-line1" />
      </div>
      <div class="form-grid three">
        <Input label="City" name="city" autocomplete="address-level2" />
        <Input label="ZIP" name="zip" autocomplete="postal-code" maxLength={20} />
        <Input label="Country" name="country" autocomplete="country-name" />
      </div>
      {USER_NUMBERS.map((n) => (
        <fieldset key={n} class="form-grid three">
          <legend>
            User {n} <span class="faint">{n === 1 ? "owner" : "optional"}</span>
          </legend>
          <Input label="E-mail" name={`user${n}Email`} type="email" required={n === 1} />
          <Input label="Name" name={`user${n}Name`} />
          <Input label="Surname" name={`user${n}Surname`} />
        </fieldset>
      ))}
      <fieldset class="stack tight" name="modules">
        <legend>Modules</legend>
        <Tick name="vlassay">Genomics, partner assays and microbiome</Tick>
        <Tick name="fastgen">Fastgen: tumour amplicon panels</Tick>
        {state.faults.modules ? <Fault name="modules" /> : <small class="faint">{FAULT.module}</small>}
      </fieldset>
      <Terms />
    </FormDialog>
  );
}

export function InfoDialog({ title, text, state }: Props & { title: string; text: string }): VNode {
  return (
    <FormDialog title={title} state={state} footer={<a class="button" href="/welcome" autofocus>Close</a>}>
      <p>{text}</p>
    </FormDialog>
  );
}
