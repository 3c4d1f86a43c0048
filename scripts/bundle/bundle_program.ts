import * as esbuild from "esbuild";
import { join } from "node:path";
import config from "../../fresh.config.ts";
import { ENTRY_POINTS, PROGRAM_FOLDER } from "../../server/program.ts";
import { pageFiles, ROUTES_FOLDER } from "../../server/web/page_modules.ts";

/** Never loaded on the server: the genome browser, and what libraries ask for in features that we do not use. */
const LEFT_OUT = ["*/igv_library.ts", "pg-native", "canvg", "dompurify", "html2canvas"];

/** CommonJS libraries ask for Node's own modules through `require`. */
const REQUIRE = 'import { createRequire as makeRequire } from "node:module";\n' +
  "const require = makeRequire(import.meta.url);";

/** The command line, the server and the tasks. Each lazy import stays a file of its own, so `--help` loads little. */
export async function bundleProgram(outdir: string): Promise<esbuild.Metafile> {
  const { metafile } = await esbuild.build({
    absWorkingDir: PROGRAM_FOLDER,
    entryPoints: ENTRY_POINTS,
    outdir,
    bundle: true,
    splitting: true,
    platform: "node",
    conditions: ["deno"],
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    alias: config.build.alias,
    external: LEFT_OUT,
    banner: { js: REQUIRE },
    metafile: true,
    plugins: [{ name: "prebuilt", setup: replaceSourceReaders }],
  }).finally(esbuild.stop);
  return metafile;
}

/** Two modules read the source tree at start, which the package does not have. */
function replaceSourceReaders(build: esbuild.PluginBuild): void {
  build.onResolve(
    { filter: /\/bundle_assets\.ts$/ },
    () => ({ path: join(import.meta.dirname!, "prebuilt_assets.ts") }),
  );
  build.onLoad({ filter: /\/server\/web\/page_modules\.ts$/ }, () => {
    const files = pageFiles();
    const imports = files.map((file, at) => `import * as page${at} from "./${file}";`);
    const entries = files.map((file, at) => `"${file}": page${at}`);
    return {
      contents: `${imports.join("")} export const importPages = () => ({ ${entries} });`,
      resolveDir: ROUTES_FOLDER,
    };
  });
}
