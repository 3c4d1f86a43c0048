import type { Context } from "hono";
import { findSession } from "../accounts/sessions.ts";
import type { Services } from "../services.ts";
import { ownPath } from "./own_path.ts";
import { requestSession } from "./request_scope.ts";
import { sealToken } from "./seal_token.ts";
import { setSessionCookie } from "./session_cookie.ts";

export const BAD_TOKEN_PAGE = "/welcome?dialog=sign-in&after=token";

/** Takes `?my_token=` out of a page's address and signs in with it, asking first if that replaces a sign-in. */
export async function takeOfferedToken(services: Services, http: Context): Promise<Response | undefined> {
  const token = http.req.query("my_token");
  if (token === undefined) return undefined;
  const url = new URL(http.req.url);
  url.searchParams.delete("my_token");
  const next = ownPath(url.pathname + url.search);

  http.header("Cache-Control", "no-store");
  const offered = await findSession(services.db, token);
  if (!offered) return http.redirect(`${BAD_TOKEN_PAGE}&${new URLSearchParams({ next })}`);
  const present = await requestSession(services, http);
  if (present && present.tokenId !== offered.tokenId) {
    return http.redirect(`/account/switch?${new URLSearchParams({ offer: sealToken(http, token), next })}`);
  }
  setSessionCookie(services, http, token);
  return http.redirect(next);
}
