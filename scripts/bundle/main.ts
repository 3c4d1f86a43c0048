// `deno task bundle`: writes dist/, the program of the npm package. Deno runs no TypeScript under node_modules.
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { packageFile, PROGRAM_FOLDER } from "../../server/program.ts";
import { FONT_FILES } from "../../server/reports/pdf/fonts.ts";
import { bundleAssets } from "../../server/web/bundle_assets.ts";
import { bundleProgram } from "./bundle_program.ts";
import { thirdPartyNotices } from "./notices.ts";

const DIST = join(PROGRAM_FOLDER, "dist");
const PGLITE = dirname(packageFile("@electric-sql/pglite"));

/** Files of other packages that are read at run time. PGlite looks for its own beside its code. */
const COPIED = [
  ...["pglite.wasm", "pglite.data", "initdb.wasm"].map((file) => join(PGLITE, file)),
  ...Object.values(FONT_FILES).map(packageFile),
];

await rm(DIST, { recursive: true, force: true });
await mkdir(join(DIST, "assets"), { recursive: true });

const assets = await bundleAssets();
for (const { path, contents } of assets.outputFiles) {
  await writeFile(join(DIST, "assets", basename(path)), contents);
}
const program = await bundleProgram(DIST);
for (const path of COPIED) await copyFile(path, join(DIST, basename(path)));

const bundled = [assets.metafile, program].flatMap(({ outputs }) => Object.values(outputs))
  .flatMap(({ inputs }) => Object.entries(inputs))
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .map(([path]) => join(PROGRAM_FOLDER, path));
await writeFile(join(DIST, "THIRD_PARTY_NOTICES.txt"), thirdPartyNotices([...bundled, ...COPIED]));
