import { Hono } from "hono";
import middleware from "../../routes/_middleware.ts";
import type { Services } from "../services.ts";
import { apiRoutes } from "./api_routes.ts";
import { pageRoutes } from "./page_routes.tsx";

export async function createApp(services: Services): Promise<Hono> {
  const api = apiRoutes(services);
  return new Hono({ strict: false })
    .use(middleware(services.settings))
    .route("/ra", api)
    .route("/pv", api)
    .route("/", await pageRoutes(services));
}
