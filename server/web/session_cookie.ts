import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { TOKEN_SECONDS } from "../accounts/sessions.ts";
import type { Services } from "../services.ts";
import { isHttps } from "../settings.ts";

const NAME = "readout_token";

export function sessionCookie(http: Context): string | undefined {
  return getCookie(http, NAME);
}

export function setSessionCookie({ settings }: Services, http: Context, token: string): void {
  const secure = isHttps(settings) || (http.req.header("Origin") ?? http.req.url).startsWith("https:");
  setCookie(http, NAME, token, { httpOnly: true, sameSite: "Lax", path: "/", maxAge: TOKEN_SECONDS, secure });
}

export function clearSessionCookie(http: Context): void {
  deleteCookie(http, NAME, { path: "/" });
}
