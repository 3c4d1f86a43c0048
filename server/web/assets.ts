import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROGRAM_FOLDER } from "../program.ts";
import { assetFiles } from "./bundle_assets.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export interface Assets {
  /** The hashed address of an entry: `styles`, `icon` or `island-<name>`. */
  url(entry: string): string;
  respond(request: Request): Response | undefined;
  /** At a fixed address, and different whenever an asset is, which makes browsers renew their cache. */
  serviceWorker(): Response;
}

export async function loadAssets(): Promise<Assets> {
  const named = [...await assetFiles()];
  const urls = new Map(named.map(([name]) => [name.split(".")[0], `/assets/${name}`]));
  const files = new Map(named.map(([name, contents]) => [`/assets/${name}`, contents]));
  const worker = await Deno.readTextFile(join(PROGRAM_FOLDER, "static/service_worker.js"));
  const compressed = new Map<string, Uint8Array>();
  return {
    url: (entry) => urls.get(entry)!,
    serviceWorker: () =>
      new Response(`const ASSETS = ${JSON.stringify([...files.keys()])};\n${worker}`, {
        headers: { "Content-Type": CONTENT_TYPES[".js"], "Cache-Control": "no-cache" },
      }),
    respond(request) {
      const { pathname } = new URL(request.url);
      let body = files.get(pathname);
      if (!body) return undefined;
      const headers = new Headers({
        "Content-Type": CONTENT_TYPES[extname(pathname)],
        "Cache-Control": "public, max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
      });
      if (request.headers.get("Accept-Encoding")?.includes("gzip")) {
        if (!compressed.has(pathname)) compressed.set(pathname, gzipSync(body));
        body = compressed.get(pathname);
        headers.set("Content-Encoding", "gzip");
      }
      return new Response(body as BodyInit, { headers });
    },
  };
}
