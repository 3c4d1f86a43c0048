import type { MiddlewareHandler } from "hono";
import { isHttps, type Settings } from "../server/settings.ts";

/** The two style elements that IGV adds as it loads. When a release changes them, its browser test fails. */
const IGV_STYLES = [
  "'sha256-ITHmamcImsZ/Je1xrdtDLZVvRSpj1Zokb6uHXORB824='",
  "'sha256-NTwDUA6nIvRRpI2lIBtHJqkV0TlTj4HVmI6vI81fIfM='",
];

const HEADERS = {
  // Everything that a page loads comes from this server.
  "Content-Security-Policy": [
    "default-src 'self'",
    `style-src 'self' ${IGV_STYLES.join(" ")}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

/** Runs around every request. A response that sets one of these headers itself keeps its own. */
export default function middleware(settings: Settings): MiddlewareHandler {
  const headers = { ...HEADERS, ...isHttps(settings) && { "Strict-Transport-Security": "max-age=31536000" } };
  return async (http, next) => {
    await next();
    // A browser refuses to open a sandboxed page that has an opener policy.
    const isSandboxed = http.res.headers.get("Content-Security-Policy")?.includes("sandbox");
    for (const [name, value] of Object.entries(headers)) {
      if (isSandboxed && name === "Cross-Origin-Opener-Policy") continue;
      if (!http.res.headers.has(name)) http.header(name, value);
    }
  };
}
