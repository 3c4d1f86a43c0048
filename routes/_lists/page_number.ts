import type { Context } from "hono";

export function pageNumber(http: Context): number {
  return Number(/^[1-9]\d{0,5}$/.exec(http.req.query("page") ?? "")?.[0] ?? 1);
}
