import type { VNode } from "preact";
import { emailFault, hasFaults } from "../contract/account_rules.ts";
import { accountsApi, Credentials } from "../contract/api/accounts.ts";
import { RegistrationForm } from "../contract/api/registrations.ts";
import { requestReset, RESET_REQUESTED } from "../server/accounts/password_links.ts";
import { finishSignIn, signIn } from "../server/accounts/sign_in.ts";
import { register, REGISTERED } from "../server/registrations/register.ts";
import { organisationFaults } from "../server/registrations/registration_faults.ts";
import type { RequestScope } from "../server/web/handlers.ts";
import { ownPath } from "../server/web/own_path.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";
import { parseInput } from "../server/web/parse_input.ts";
import { clientAddress } from "../server/web/request_scope.ts";
import { setSessionCookie } from "../server/web/session_cookie.ts";
import { type FormState, submitForm } from "../server/web/submit_form.ts";
import { Landing } from "./_landing/Landing.tsx";
import { PRODUCT_KEYS } from "./_landing/products.ts";
import { ForgotDialog, InfoDialog, RegisterDialog, SignInDialog } from "./account/_forms/dialogs.tsx";

/** Why the sign-in dialog has opened, by `?after=`. */
const NEWS = new Map([
  ["password", "Your password is set. Sign in with it."],
  ["token", "The token in that link is not valid, or has expired. Sign in instead."],
]);

type Submit = (
  request: RequestScope<"public">,
  values: FormState["values"],
) => Promise<Response | Partial<FormState>>;

const submitSignIn: Submit = async ({ services, http }, values) => {
  const credentials = parseInput(Credentials, values);
  const outcome = values.secondStep
    ? await finishSignIn(services, values.secondStep, credentials.code ?? "")
    : await signIn(services, credentials, clientAddress(services, http));
  if (!outcome) return { values: {}, error: "That took too long. Sign in again." };
  if ("secondStep" in outcome) return { values: outcome };
  setSessionCookie(services, http, outcome.token);
  return http.redirect(ownPath(http.req.query("next")), 303);
};

const submitForgot: Submit = async ({ services, http }, values) => {
  const { email } = parseInput(accountsApi["PATCH /login"].input, values);
  if (emailFault(email)) return { faults: { email: emailFault(email) } };
  await requestReset(services, email, clientAddress(services, http));
  return http.redirect("/welcome?dialog=reset-sent", 303);
};

const submitRegistration: Submit = async ({ services, http }, values) => {
  // A browser leaves out a box that is not ticked.
  const form = parseInput(RegistrationForm, { fastgen: false, vlassay: false, ...values });
  const faults = organisationFaults(form);
  if (hasFaults(faults)) return { faults };
  await register(services, form, clientAddress(services, http));
  return http.redirect("/welcome?dialog=registered", 303);
};

export const handler = pageHandler({
  access: "public",
  GET({ http }) {
    const { next, after, view, dialog = next && "sign-in" } = http.req.query() as Partial<
      Record<string, string>
    >;
    const product = PRODUCT_KEYS.find((key) => key === view);
    const state: FormState = { values: { acceptTerms: "1", ...product && { [product]: "1" } }, faults: {} };
    return { title: "Welcome", dialog, next, product, news: NEWS.get(after ?? ""), state };
  },
  async POST(request) {
    const { next, dialog = "sign-in" } = request.http.req.query();
    const submit = dialog === "forgot"
      ? submitForgot
      : dialog === "register"
      ? submitRegistration
      : submitSignIn;
    const state = await submitForm(request.http, (values) => submit(request, values));
    return state instanceof Response
      ? state
      : { title: "Welcome", dialog, next, product: undefined, news: undefined, state };
  },
});

export default function Welcome({ dialog, next, product, news, state }: PageProps<typeof handler>): VNode {
  return (
    <>
      {dialog === "sign-in" && <SignInDialog state={state} next={next} news={news} />}
      {dialog === "forgot" && <ForgotDialog state={state} />}
      {dialog === "register" && <RegisterDialog state={state} />}
      {dialog === "reset-sent" && <InfoDialog state={state} title="Check your mail" text={RESET_REQUESTED} />}
      {dialog === "registered" && <InfoDialog state={state} title="Registration" text={REGISTERED} />}
      <Landing product={product} />
    </>
  );
}
