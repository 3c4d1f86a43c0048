import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { ViewerContext } from "../../components/viewer.ts";
import NotFound from "../../routes/_404.tsx";
import App from "../../routes/_app.tsx";
import Failed from "../../routes/_error.tsx";
import Layout from "../../routes/_layout.tsx";
import { loadProfile } from "../accounts/profile.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { loadAssets } from "./assets.ts";
import { describeFailure } from "./error_response.ts";
import { takeOfferedToken } from "./offered_token.ts";
import { PageContext, requestBrand } from "./page.tsx";
import { importPages, type PageModule } from "./page_modules.ts";
import { enterRequest, requestSession } from "./request_scope.ts";

const MAX_FORM_BYTES = 64 * 1024;

export interface Page extends PageModule {
  path: string;
}

/** The modules of the routes folder, each with the URL pattern that its file path gives. */
export async function findPages(): Promise<Page[]> {
  const modules = Object.entries(await importPages());
  // Fixed paths first, so that a parameter cannot swallow them.
  modules.sort(([a], [b]) => a.split("[").length - b.split("[").length);
  return modules.map(([file, module]) => ({
    ...module,
    path: `/${file}`.replace(/(\/index)?\.tsx?$/, "").replace(/\[(\w+)\]/g, ":$1") || "/",
  }));
}

export async function pageRoutes(services: Services): Promise<Hono> {
  const [assets, pages] = await Promise.all([loadAssets(), findPages()]);

  async function render(http: Context, title: string, content: VNode): Promise<Response> {
    const session = await requestSession(services, http);
    const viewer = {
      profile: session ? await loadProfile(services.db, session) : null,
      locale: services.settings.locale,
    };
    const url = new URL(http.req.url);
    const { site } = services.settings;
    const html = renderToString(
      <PageContext.Provider
        value={{ assets, url, site, brand: requestBrand(services, http) }}
      >
        <ViewerContext.Provider value={viewer}>
          <App title={title}>
            <Layout>{content}</Layout>
          </App>
        </ViewerContext.Provider>
      </PageContext.Provider>,
    );
    http.header("Cache-Control", "no-store");
    return http.html(`<!doctype html>${html}`);
  }

  function renderFailure(error: unknown, http: Context): Response | Promise<Response> {
    const { status, code, message } = describeFailure(error, http);
    const { pathname, search } = new URL(http.req.url);
    if (status === 401) return http.redirect(`/welcome?${new URLSearchParams({ next: pathname + search })}`);
    if (code === "no_workspace") return http.redirect("/join_subject");
    if (code === "totp_required") return http.redirect("/admin/my_profile");
    http.status(status);
    if (status === 404) return render(http, "Page Not Found", <NotFound />);
    return render(http, "This page cannot be shown", <Failed message={message} />);
  }

  const routes = new Hono({ strict: false }).onError(renderFailure);
  routes.get("/assets/*", (http, next) => assets.respond(http.req.raw) ?? next());
  routes.get("/service_worker.js", () => assets.serviceWorker());
  routes.get("*", async (http, next) => await takeOfferedToken(services, http) ?? next());
  for (const { path, handler, default: Content } of pages) {
    for (const method of ["GET", "POST"] as const) {
      const load = handler[method];
      if (!load) continue;
      routes.on(method, path, bodyLimit({ maxSize: MAX_FORM_BYTES, onError: tooLarge }), async (http) => {
        const request = await enterRequest(services, http, handler.access);
        // The request keeps the parsed form for the page.
        if (method === "POST") await http.req.parseBody().catch(malformed);
        const data = await load(request);
        return data instanceof Response ? data : await render(http, data.title, <Content {...data} />);
      });
    }
  }
  return routes.all("*", (http) => renderFailure(new Refused("not_found", "Page Not Found"), http));
}

function malformed(): never {
  throw new Refused("invalid", "The form is incomplete or malformed. Send it again.");
}

function tooLarge(): never {
  throw new Refused("too_large", "The form is too large.");
}
