import { Hono } from "hono";
import middleware from "../../routes/_middleware.ts";
import type { Services } from "../services.ts";
import { apiRoutes } from "./api_routes.ts";

/** Loading the pages and bundling their scripts takes seconds, which the API and the jobs do not wait for. */
export function createApp(services: Services): { app: Hono; loadPages: () => Promise<Hono> } {
  let pages: Promise<Hono> | undefined;
  const loadPages = (): Promise<Hono> =>
    pages ??= import("./page_routes.tsx").then(({ pageRoutes }) => pageRoutes(services));
  const api = apiRoutes(services);
  const app = new Hono({ strict: false })
    .use(middleware(services.settings))
    .route("/ra", api)
    .route("/pv", api)
    .all("*", async ({ req, env }) => await (await loadPages()).fetch(req.raw, env));
  return { app, loadPages };
}
