import { mkdir, writeFile } from "node:fs/promises";
import { type InputFile, inputFile } from "../../formats/input_file.ts";
import { backgroundVariants } from "../background_variants.ts";
import { TUMOUR_GENES } from "../demo_genes.ts";
import type { DemoPanel } from "../demo_reference.ts";
import { Findings } from "../findings.ts";
import type { CarriedVariant } from "../haplotype.ts";
import { Random } from "../random.ts";
import { illuminaPaths } from "../simulate_reads.ts";
import { carryingLengths, inheritedLengths, tumourLengths } from "./microsatellites.ts";
import { addStutteredReads, type Clone } from "./stuttered_reads.ts";

export interface DemoTumourSample {
  name: string;
  /** Its place on the sample sheet. */
  number: number;
  /** The name of a tumour's matched normal. A normal has none. */
  normal?: string;
  unstable: boolean;
  /** What only the tumour cells carry, beside their repeat lengths. */
  somatic: CarriedVariant[];
  clones: Clone[];
  seed: string;
}

const PURITY = 0.6;
const DEPTH = 150;

/** One woman's blood, and her two tumours: the first unstable, the second stable. */
export function demoTumours(panel: DemoPanel, seed: number | string): DemoTumourSample[] {
  const random = new Random(seed).fork("tumours");
  const { microsatellites } = panel.repeats;
  const inherited = inheritedLengths(microsatellites, random);
  const changes = [true, false].map((unstable) => {
    const [suppressor, oncogene] = TUMOUR_GENES.map((gene) => new Findings(panel, gene, random));
    if (unstable) suppressor.pathogenic("frameshift", "0|1");
    else suppressor.novelNonsense("1|0");
    if (unstable) oncogene.pathogenic("missense", "1|0");
    return { unstable, somatic: [...suppressor.planted, ...oncogene.planted] };
  });
  const planted = changes.flatMap(({ somatic }) => somatic);
  const germline = backgroundVariants({ known: panel.variants, sex: "female", planted, random });
  const healthy = [...germline, ...carryingLengths(microsatellites, inherited)];
  const normal = { name: "DEMO-N1", unstable: false, somatic: [], clones: [{ variants: healthy, share: 1 }] };
  const tumours = changes.map(({ unstable, somatic }, index) => {
    const lengths = carryingLengths(microsatellites, tumourLengths(inherited, unstable, random));
    const clones = [
      { variants: healthy, share: 1 - PURITY },
      { variants: [...germline, ...somatic, ...lengths], share: PURITY },
    ];
    return { name: `DEMO-T${index + 1}`, normal: normal.name, unstable, somatic, clones };
  });
  return [normal, ...tumours].map((sample, index) => ({
    ...sample,
    number: index + 1,
    seed: `${seed}/${sample.name}/reads`,
  }));
}

/** Writes a sample's R1 and R2 into `outDir`. */
export async function writeTumourReads(
  { genome, tumourRegions }: DemoPanel,
  { name, number, clones, seed }: DemoTumourSample,
  outDir: string,
): Promise<InputFile[]> {
  const [r1, r2] = illuminaPaths(outDir, name, number);
  await mkdir(outDir, { recursive: true });
  for (const path of [r1, r2]) await writeFile(path, "");
  await addStutteredReads({
    genome,
    targets: tumourRegions,
    depth: DEPTH,
    clones,
    r1,
    r2,
    random: new Random(seed),
  });
  return [inputFile(r1), inputFile(r2)];
}
