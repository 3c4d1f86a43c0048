import { ensureAlignerIndex } from "../../genomics/reference/aligner_index.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { demoPanel, demoReferenceIn, simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";
import { copyCached, GENOMICS } from "./cached_folder.ts";

export const DEMO_SEED = 1;

/** As `simulateDemoReference`, but with files that were written before. */
export async function cachedDemoSources({ out, seed }) {
  const make = (folder) => simulateDemoReference({ out: folder, seed });
  await copyCached({ name: `demo-sources-${seed}`, sources: GENOMICS, make }, out);
  return demoReferenceIn(out, demoPanel(seed));
}

/** Installs the demo's reference, with the aligner's index, in a test server. Gives what it was made from. */
export async function installDemoReference({ dataDir, services }) {
  const panel = await cachedDemoSources({ out: `${dataDir}/sources`, seed: DEMO_SEED });
  await copyCached({
    name: "demo-reference",
    sources: GENOMICS,
    make: async (out) => await ensureAlignerIndex(await buildReference({ out, ...panel.sources })),
  }, services.references.folder("demo"));
  return panel;
}
