import { Hono } from "hono";
import middleware from "../../routes/_middleware.ts";
import { healthRoutes } from "../operations/health.ts";
import { noteRoute, observeRequests } from "../operations/observe_requests.ts";
import type { Services } from "../services.ts";
import { apiRoutes } from "./api_routes.ts";
import { describeFailure } from "./error_response.ts";

/** Loading the pages and bundling their scripts takes seconds, which the API and the jobs do not wait for. */
export function createApp(services: Services): { app: Hono; loadPages: () => Promise<Hono> } {
  let pages: Promise<Hono> | undefined;
  const loadPages = (): Promise<Hono> =>
    pages ??= import("./page_routes.tsx").then(async ({ pageRoutes }) =>
      newRouter().use(noteRoute).route("/", await pageRoutes(services))
    );
  const api = apiRoutes(services);
  const app = newRouter()
    .use(observeRequests)
    .use(middleware(services.settings))
    .route("/", healthRoutes(services))
    .route("/ra", api)
    .route("/pv", api)
    .all("*", async ({ req, env }) => await (await loadPages()).fetch(req.raw, env));
  return { app, loadPages };
}

/** Its errors are plain text: they come when even the error page, which names the user, cannot be drawn. */
function newRouter(): Hono {
  return new Hono({ strict: false }).onError((error, http) => {
    const { status, message } = describeFailure(error, http);
    return http.text(message, status, { "Cache-Control": "no-store" });
  });
}
