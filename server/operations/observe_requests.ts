import type { Context, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { log } from "../log.ts";
import { recordRequest } from "./metrics.ts";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const PROBES = ["/healthz", "/readyz"];

/** By `env`, which the pages' own router is handed too. */
const observed = new WeakMap<object, { id: string; route?: string }>();

/** The mark by which a user's error is found in the log. */
export function requestId({ env }: Context): string {
  return observed.get(env)?.id ?? crypto.randomUUID().slice(0, 8);
}

/** Logs and counts each request by its route's pattern: a path or a query can hold a name or a token. */
export const observeRequests: MiddlewareHandler = async (http, next) => {
  const started = performance.now();
  const request: { id: string; route?: string } = { id: requestId(http) };
  observed.set(http.env ??= {}, request);
  await next();
  const ms = performance.now() - started;
  const method = METHODS.includes(http.req.method) ? http.req.method : "other";
  const { id, route = routePath(http) } = request;
  const { status } = http.res;
  http.header("X-Request-Id", id);
  recordRequest(method, route, status, ms / 1000);
  if (status === 200 && PROBES.includes(route)) return;
  log.request("Answered", { request: id, method, route, status, ms: Math.round(ms) });
};

/** For a router that is called from inside another's route. */
export const noteRoute: MiddlewareHandler = async (http, next) => {
  await next();
  const request = observed.get(http.env);
  if (request) request.route = routePath(http);
};
