import { Dna, FileCheck, ListFilter, type LucideIcon, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Field } from "../components/fields.tsx";
import { Notice } from "../components/Notice.tsx";
import { accountsApi } from "../contract/api/accounts.ts";
import { signIn } from "../server/accounts/sign_in.ts";
import { Refused } from "../server/errors.ts";
import { pageHandler, type PageProps } from "../server/web/page.tsx";
import { parseInput } from "../server/web/parse_input.ts";
import { setSessionCookie } from "../server/web/session_cookie.ts";

const HOME = "/pro/gens";

const STEPS: [LucideIcon, string, string][] = [
  [Upload, "Upload", "Drop a run's FASTQ files, or a VCF. They pair up into samples."],
  [Dna, "Analyse", "Alignment, quality control, calling and annotation run by themselves."],
  [ListFilter, "Review", "Filter and classify, with the evidence beside each variant."],
  [FileCheck, "Sign out", "The result is frozen, and its PDF report is ready."],
];

export const handler = pageHandler({
  access: "public",
  GET: ({ session, http }) =>
    session ? http.redirect(ownPath(http.req.query("next"))) : { title: "Welcome", email: "", error: "" },
  async POST({ services, http }) {
    const { email = "", password } = parseInput(accountsApi["POST /login"].input, await http.req.parseBody());
    try {
      setSessionCookie(http, (await signIn(services, { email, password }, "") as { token: string }).token);
      return http.redirect(ownPath(http.req.query("next")), 303);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      http.status(error.status);
      return { title: "Welcome", email, error: error.message };
    }
  },
});

/** A link must not be able to send a user to another site after signing in. */
function ownPath(next: string | undefined): string {
  return next && /^\/(?![/\\])[!-~]*$/.test(next) ? next : HOME;
}

export default function Welcome({ email, error }: PageProps<typeof handler>): VNode {
  return (
    <div class="welcome">
      <section class="stack loose">
        <h1>From sequencer output to a signed-out report</h1>
        <ol class="plain-list">
          {STEPS.map(([Icon, step, text]) => (
            <li key={step}>
              <Icon size={18} />
              <h2>{step}</h2>
              <p class="soft">{text}</p>
            </li>
          ))}
        </ol>
      </section>
      <form class="panel stack" method="post">
        <h2>Sign-In</h2>
        {error && <Notice tone="danger">{error}</Notice>}
        <Field label="E-mail">
          <input
            class="input"
            name="email"
            inputMode="email"
            value={email}
            autocomplete="username"
            autofocus={!email}
          />
        </Field>
        <Field label="Password">
          <input
            class="input"
            name="password"
            type="password"
            autocomplete="current-password"
            autofocus={!!email}
          />
        </Field>
        <button type="submit" class="button" data-variant="primary">Sign in</button>
      </form>
    </div>
  );
}
