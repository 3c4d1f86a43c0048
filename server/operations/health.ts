import { Hono } from "hono";
import { sql } from "kysely";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { within } from "./within.ts";

const PATIENCE_SECONDS = 5;
/** Anyone may ask, so the parts are asked no more often than this. */
const REMEMBER_MS = 1000;

type Readiness = Record<"database" | "store", boolean>;

export async function readiness({ db, store }: Services): Promise<Readiness> {
  const answers = (part: string, answer: Promise<unknown>): Promise<boolean> =>
    within(PATIENCE_SECONDS, answer).then(() => true, (error) => {
      log.warn("A part does not answer", { part, error });
      return false;
    });
  const [database, stored] = await Promise.all([
    answers("database", sql`select 1`.execute(db)),
    answers("store", store.check()),
  ]);
  return { database, store: stored };
}

/** Public: they say whether the process and its parts answer, and nothing else. */
export function healthRoutes(services: Services): Hono {
  const headers = { "Cache-Control": "no-store" };
  let last = { until: 0, parts: Promise.resolve({} as Readiness) };
  return new Hono()
    .get("/healthz", (http) => http.json({ alive: true }, 200, headers))
    .get("/readyz", async (http) => {
      if (performance.now() >= last.until) {
        const parts = readiness(services).finally(() => last.until = performance.now() + REMEMBER_MS);
        last = { until: Infinity, parts };
      }
      const parts = await last.parts;
      const ready = Object.values(parts).every(Boolean);
      return http.json({ ready, ...parts }, ready ? 200 : 503, headers);
    });
}
