import type { Context } from "hono";
import type { ComponentType, VNode } from "preact";
import { createContext, useContext } from "react";
import { ViewerContext } from "../../components/viewer.ts";
import type { Access } from "../../contract/api/endpoint.ts";
import { type BrandKey, brandOfHost } from "../../contract/brands.ts";
import type { Services } from "../services.ts";
import type { SiteSettings } from "../site_settings.ts";
import type { Assets } from "./assets.ts";
import type { RequestScope } from "./handlers.ts";

type Loaded = { title: string } | Response;
type Load<A extends Access, Data> = (request: RequestScope<A>) => Data | Promise<Data>;

/** What a page exports as `handler`: who may see it, and how its props are loaded. A `Response` is sent as it is. */
export interface PageHandler<A extends Access = Access, Data extends Loaded = Loaded> {
  access: A;
  GET: Load<A, Data>;
  POST?: Load<A, NoInfer<Data> | Response>;
}

export type PageProps<Handler> = Handler extends PageHandler<infer _, infer Data> ? Exclude<Data, Response>
  : never;

export function pageHandler<const A extends Access, Data extends Loaded>(
  handler: PageHandler<A, Data>,
): PageHandler<A, Data> {
  return handler;
}

/** The handler of a page that only leads to another. */
export function redirectTo(path: string): PageHandler<"public"> {
  return {
    access: "public",
    GET: ({ http }) => http.redirect(path.includes("?") ? path : path + new URL(http.req.url).search),
  };
}

/** What any part of a page may need besides its props. Islands do not get it. */
export interface PageFacts {
  assets: Assets;
  url: URL;
  brand: BrandKey;
  site: SiteSettings;
}

export function requestBrand({ settings }: Services, http: Context): BrandKey {
  return brandOfHost(new URL(http.req.url).hostname, settings.site.brandsByHost);
}

export const PageContext = createContext<PageFacts>(undefined as never);

/** Renders `islands/<name>` on the server, and has the browser hydrate it from the same props. */
export function Island<Props extends object>(
  { name, of: Root, props }: { name: string; of: ComponentType<Props>; props: NoInfer<Props> },
): VNode {
  const { assets } = useContext(PageContext);
  const viewer = useContext(ViewerContext);
  return (
    <>
      <div data-island={name} data-props={JSON.stringify({ props, viewer })}>
        <Root {...props} />
      </div>
      <script type="module" src={assets.url(`island-${name}`)} />
    </>
  );
}
