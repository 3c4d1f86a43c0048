import { downloadResponse } from "../web/download.ts";

const NOTHING_LOADS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const SANDBOX = "sandbox allow-scripts; script-src 'unsafe-inline'; ";

/**
 * A page that loads nothing. One that a tool made runs its own scripts, without an origin and so without the
 * user's sign-in. Our own run none, and keep their origin for their links back into the portal.
 */
export function htmlResponse(body: BodyInit, filename: string, madeBy: "readout" | "tool"): Response {
  const response = downloadResponse({
    body,
    filename,
    contentType: "text/html; charset=utf-8",
    inline: true,
  });
  const sandbox = madeBy === "tool" ? SANDBOX : "";
  response.headers.set("Content-Security-Policy", sandbox + NOTHING_LOADS);
  return response;
}
