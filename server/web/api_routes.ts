import { Hono } from "hono";
import { API } from "../../contract/api/api.ts";
import type { Endpoint } from "../../contract/api/endpoint.ts";
import { toWire } from "../../contract/wire_names.ts";
import { checkEdition } from "../accounts/actor.ts";
import { HANDLERS } from "../api.ts";
import { Refused } from "../errors.ts";
import { formRoutes } from "../files/form_routes.ts";
import { uploadRoutes } from "../files/upload_routes.ts";
import type { Services } from "../services.ts";
import { errorResponse } from "./error_response.ts";
import { parseInput, requestFields } from "./parse_input.ts";
import { enterRequest } from "./request_scope.ts";

const DEFAULT_BODY_BYTES = 1024 * 1024;

/** Everything under `/ra`. */
export function apiRoutes(services: Services): Hono {
  const routes = new Hono().onError(errorResponse);
  routes.use(async (http, next) => {
    await next();
    if (!http.res.headers.has("Cache-Control")) http.header("Cache-Control", "no-store");
  });

  for (const [call, endpoint] of Object.entries<Endpoint>(API)) {
    const [method, path] = call.split(" ");
    const handle = HANDLERS[call as keyof typeof HANDLERS] as (request: unknown) => unknown;
    const maxSize = endpoint.maxBodyBytes ?? DEFAULT_BODY_BYTES;
    routes.on(method, path.replace(/\{(\w+)\}/g, ":$1"), async (http) => {
      const scope = await enterRequest(services, http, endpoint.access);
      const input = parseInput(endpoint.input, await requestFields(http, maxSize));
      checkEdition(scope.session, endpoint, input);
      const answer = await handle({ ...scope, input });
      return answer instanceof Response ? answer : http.json(toWire(answer) as object);
    });
  }

  routes.route("/", uploadRoutes(services)).route("/", formRoutes(services));
  routes.get("/openapi.json", async (http) => http.json((await import("./openapi.ts")).openApiDocument()));
  routes.all("*", ({ req }) => {
    throw new Refused("not_found", `There is no call ${req.method} ${req.path}. See /ra/openapi.json.`);
  });
  return routes;
}
