import type { VNode } from "preact";
import { loadProfile } from "../../server/accounts/profile.ts";
import { findSession } from "../../server/accounts/sessions.ts";
import { BAD_TOKEN_PAGE } from "../../server/web/offered_token.ts";
import { ownPath } from "../../server/web/own_path.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";
import { unsealToken } from "../../server/web/seal_token.ts";
import { setSessionCookie } from "../../server/web/session_cookie.ts";
import { FormCard, Submit } from "./_forms/form.tsx";

/** Anyone can send a link with their own token, and what is uploaded after it would land in their workspace. */
export const handler = pageHandler({
  access: "user",
  async GET({ db, http }) {
    const offered = await findSession(db, unsealToken(http, http.req.query("offer")));
    if (!offered) return http.redirect(BAD_TOKEN_PAGE);
    const { user: { email }, workspace } = await loadProfile(db, offered);
    const next = ownPath(http.req.query("next"));
    return { title: "Replace your sign-in?", email, workspace: workspace?.workspace, next };
  },
  async POST({ services, db, http }) {
    const { offer, next } = http.req.query();
    const token = unsealToken(http, offer);
    if (!await findSession(db, token)) return http.redirect(BAD_TOKEN_PAGE, 303);
    setSessionCookie(services, http, token);
    return http.redirect(ownPath(next), 303);
  },
});

export default function SwitchSignIn({ title, email, workspace, next }: PageProps<typeof handler>): VNode {
  const footer = (
    <>
      <a class="button" href={next} autofocus>Keep my sign-in</a>
      <Submit>Replace it</Submit>
    </>
  );
  return (
    <FormCard title={title} state={{ values: {}, faults: {} }} footer={footer}>
      <p>
        This link signs you in as <strong>{email}</strong>
        {workspace && (
          <>
            , in <strong>{workspace}</strong>
          </>
        )}. Go on only if you trust where it came from.
      </p>
    </FormCard>
  );
}
