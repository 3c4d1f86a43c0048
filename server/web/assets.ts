import * as esbuild from "esbuild";
import { globSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import config from "../../fresh.config.ts";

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

/** Bundles islands and styles in memory, so that there is no build step to forget. */
export async function buildAssets(): Promise<Assets> {
  const entries = entrySources();
  const { outputFiles, metafile } = await esbuild.build({
    ...config.build,
    absWorkingDir: config.root,
    entryPoints: [
      { in: "static/icon.svg", out: "icon" },
      ...[...entries.keys()].map((name) => ({ in: `entry:${name}`, out: name })),
    ],
    outdir: "assets",
    entryNames: "[name].[hash]",
    publicPath: "/assets",
    loader: { ".woff2": "file", ".svg": "copy" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    metafile: true,
    write: false,
    plugins: [{
      name: "entries",
      setup(build) {
        build.onResolve(
          { filter: /^entry:/ },
          ({ path }) => ({ path: path.slice("entry:".length), namespace: "entry" }),
        );
        build.onLoad(
          { filter: /./, namespace: "entry" },
          ({ path }) => ({ ...entries.get(path), resolveDir: config.root }),
        );
      },
    }],
  }).finally(esbuild.stop);

  const urls = new Map(
    Object.keys(metafile.outputs).map((path) => [basename(path).split(".")[0], `/${path}`]),
  );
  const files = new Map(outputFiles.map(({ path, contents }) => [`/assets/${basename(path)}`, contents]));
  const worker = await Deno.readTextFile(join(config.root, "static/service_worker.js"));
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

function entrySources(): Map<string, esbuild.OnLoadResult> {
  const find = (folder: string, pattern: string): string[] =>
    globSync(pattern, { cwd: join(config.root, folder) }).sort();
  const styles = config.styleDirs.flatMap((folder) =>
    find(folder, "**/*.css").map((file) => `./${folder}/${file}`)
  );
  const entries = new Map<string, esbuild.OnLoadResult>();
  entries.set("styles", { loader: "css", contents: styles.map((file) => `@import "${file}";`).join("") });
  for (const name of find(config.islandsDir, "*/index.tsx").map(dirname)) {
    entries.set(`island-${name}`, {
      contents: `import Root from "./${config.islandsDir}/${name}/index.tsx";
        import { hydrateIslands } from "./${config.islandsDir}/hydrate.tsx";
        hydrateIslands("${name}", Root);`,
    });
  }
  return entries;
}
