import * as esbuild from "esbuild";
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import config from "../../fresh.config.ts";
import { PROGRAM_FOLDER } from "../program.ts";

/** A checkout bundles at every start, so that there is no build step to forget. The npm package has the result. */
export async function assetFiles(): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await bundleAssets();
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

/** Islands, styles, fonts and the icon, in memory. An entry's file is named `<entry>.<hash>.<extension>`. */
export async function bundleAssets(): Promise<esbuild.BuildResult<{ metafile: true; write: false }>> {
  const entries = entrySources();
  return await esbuild.build({
    ...config.build,
    absWorkingDir: PROGRAM_FOLDER,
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
          ({ path }) => ({ ...entries.get(path), resolveDir: PROGRAM_FOLDER }),
        );
      },
    }],
  }).finally(esbuild.stop);
}

function entrySources(): Map<string, esbuild.OnLoadResult> {
  const find = (folder: string, pattern: string): string[] =>
    globSync(pattern, { cwd: join(PROGRAM_FOLDER, folder) }).sort();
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
