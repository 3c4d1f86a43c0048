import type { MiddlewareHandler } from "hono";

const HEADERS = {
  // Everything that a page loads comes from this server.
  "Content-Security-Policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Runs around every request. A response that sets one of these headers itself keeps its own. */
const middleware: MiddlewareHandler = async (http, next) => {
  await next();
  for (const [name, value] of Object.entries(HEADERS)) {
    if (!http.res.headers.has(name)) http.header(name, value);
  }
};

export default middleware;
