import type { Context } from "hono";
import type { Access } from "../../contract/api/endpoint.ts";
import { WORKSPACE_HEADER } from "../../contract/headers.ts";
import { checkAccess, type Session } from "../accounts/actor.ts";
import { clientNetwork } from "../accounts/client_network.ts";
import { findSession } from "../accounts/sessions.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import type { RequestScope } from "./handlers.ts";
import { sessionCookie } from "./session_cookie.ts";

/** Finds out who is calling and holds them to the access rule. Every page, call and upload starts here. */
export async function enterRequest<A extends Access>(
  services: Services,
  http: Context,
  access: A,
): Promise<RequestScope<A>> {
  if (!headerToken(http)) checkOrigin(http);
  const session = await requestSession(services, http);
  checkAccess(session, access);
  const pageWorkspace = http.req.header(WORKSPACE_HEADER);
  if (typeof access === "number" && pageWorkspace && Number(pageWorkspace) !== session?.actor?.workspaceId) {
    throw new Refused("conflict", "You have changed workspace in another tab. Reload this page.");
  }
  return { services, db: services.db, http, session, actor: session?.actor } as unknown as RequestScope<A>;
}

export async function requestSession({ db }: Services, http: Context): Promise<Session | undefined> {
  const token = headerToken(http) || sessionCookie(http);
  return token ? await findSession(db, token) : undefined;
}

export function clientAddress({ settings }: Services, http: Context): string {
  const { remoteAddr } = http.env as Deno.ServeHandlerInfo<Deno.NetAddr>;
  return clientNetwork(remoteAddr.hostname, http.req.header("X-Forwarded-For"), settings.proxies);
}

/** A Basic authorization is a proxy's, and a browser adds it by itself, just as it does a cookie. */
export function headerToken({ req }: Context): string | undefined {
  return req.header("Authorization")?.match(/^(?:Bearer\s+)?(\S+)$/i)?.[1];
}

/** A browser adds its cookie to any site's request, so a change must come from one of our own pages. */
function checkOrigin(http: Context): void {
  const changes = !["GET", "HEAD"].includes(http.req.method) || http.req.path.endsWith("/logout");
  if (!changes) return;
  const origin = http.req.header("Origin");
  const site = http.req.header("Sec-Fetch-Site");
  const foreign = site
    ? site !== "same-origin" && site !== "none"
    : origin
    ? URL.parse(origin)?.host !== new URL(http.req.url).host
    : http.req.method !== "GET" && sessionCookie(http) !== undefined;
  if (foreign) throw new Refused("forbidden", "This request did not come from a Readout page.");
}
