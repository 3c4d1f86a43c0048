import { downloadResponse } from "../web/download.ts";

const NOTHING_LOADS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/**
 * A page that runs no script and loads nothing. One that a tool made also gets no origin; our own keep
 * theirs, for their links back into the portal.
 */
export function htmlResponse(body: BodyInit, filename: string, madeBy: "readout" | "tool"): Response {
  const response = downloadResponse({
    body,
    filename,
    contentType: "text/html; charset=utf-8",
    inline: true,
  });
  const sandbox = madeBy === "tool" ? "sandbox allow-popups allow-popups-to-escape-sandbox; " : "";
  response.headers.set("Content-Security-Policy", sandbox + NOTHING_LOADS);
  return response;
}
