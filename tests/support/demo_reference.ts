import { ensureAlignerIndex } from "../../genomics/reference/aligner_index.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";
import { copyCached } from "./cached_folder.ts";

export const DEMO_SEED = 1;

/** Installs the demo's reference, with the aligner's index, in a test server. Gives what it was made from. */
export async function installDemoReference({ dataDir, services }) {
  const panel = await simulateDemoReference({ out: `${dataDir}/sources`, seed: DEMO_SEED });
  await copyCached({
    name: "reference",
    sources: ["genomics/**/*.ts", "contract/*.ts"],
    make: async (out) => await ensureAlignerIndex(await buildReference({ out, ...panel.sources })),
  }, services.references.folder("demo"));
  return panel;
}
