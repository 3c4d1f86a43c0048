import type { MicrosatelliteProfile } from "../../contract/biomarker_results.ts";
import type { PolyTResult } from "../../contract/poly_t.ts";
import { type TempDir, tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { alignInto, testReference } from "../pipeline/test_support.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import type { Reference } from "../reference/open_reference.ts";
import { memoryGenome, type Sequences } from "../simulate/memory_genome.ts";
import { Random } from "../simulate/random.ts";
import {
  carryingLengths,
  inheritedLengths,
  planMicrosatellites,
  tumourLengths,
} from "../simulate/repeats/microsatellites.ts";
import {
  carryingTract,
  type PlantedRepeat,
  polyTTract,
  repeatPlace,
  repeatTarget,
  type TractAllele,
  withRepeats,
} from "../simulate/repeats/planted_repeats.ts";
import { addStutteredReads, type StutteredRun } from "../simulate/repeats/stuttered_reads.ts";
import { genotypePolyT } from "./genotype_poly_t.ts";
import { locatePolyT } from "./locate_poly_t.ts";
import { measureMicrosatellites } from "./measure_microsatellites.ts";
import { spanningReads } from "./spanning_reads.ts";

// For tests and the benchmark: simulated reads through the real trimming, alignment and duplicate marking.

const CONTIG = "chr1";
const SPACING = 1200;

interface Sequencing {
  depth: number;
  stutter: number;
}

/** Genotypes many people at once: each has a tract of their own, on alternating strands. */
export async function polyTTrial(
  genotypes: TractAllele[][],
  { seed, ...sequencing }: Sequencing & { seed: number | string },
): Promise<PolyTResult[]> {
  using dir = tempDir();
  const random = new Random(seed);
  const tracts = genotypes.map((_, index) => polyTTract(CONTIG, SPACING * (index + 1), index % 2 ? -1 : 1));
  const { genome, reference } = await plant(dir, tracts, random);
  const clones = [{ variants: tracts.flatMap((tract, at) => carryingTract(tract, genotypes[at])), share: 1 }];
  await using runner = await align(dir, reference, {
    ...sequencing,
    genome,
    targets: tracts.map(repeatTarget),
    clones,
    random,
  });
  const located = tracts.map((tract) => locatePolyT(reference, repeatPlace(tract)));
  return (await spanningReads(runner, genome, located)).map((reads, at) => genotypePolyT(located[at], reads));
}

/** Sequences one person's normal, or a tumour of theirs. */
export type MsiSampler = (
  person: string,
  sample: Sequencing & { tumour?: { unstable: boolean; purity: number } },
) => Promise<MicrosatelliteProfile>;

export async function msiPanel(dir: TempDir, siteCount: number, seed: number | string): Promise<MsiSampler> {
  const random = new Random(seed);
  const places = Array.from(
    { length: siteCount },
    (_, at) => ({ contig: CONTIG, start: SPACING * (at + 1) }),
  );
  const sites = planMicrosatellites(places, random);
  const { genome, reference } = await plant(dir, sites, random);
  const targets = sites.map(repeatTarget);
  return async (person, { tumour, ...sequencing }) => {
    const own = random.fork(JSON.stringify([person, tumour, sequencing]));
    const inherited = inheritedLengths(sites, random.fork(person));
    const clones = [{ variants: carryingLengths(sites, inherited), share: 1 - (tumour?.purity ?? 0) }];
    if (tumour) {
      const variants = carryingLengths(sites, tumourLengths(inherited, tumour.unstable, own));
      clones.push({ variants, share: tumour.purity });
    }
    using folder = tempDir();
    await using runner = await align(folder, reference, {
      ...sequencing,
      genome,
      targets,
      clones,
      random: own,
    });
    return {
      sample: person,
      assembly: "Trial",
      sites: await measureMicrosatellites(runner, genome, targets),
    };
  };
}

async function plant(
  dir: TempDir,
  repeats: PlantedRepeat[],
  random: Random,
): Promise<{ genome: Sequences; reference: Reference }> {
  const length = SPACING * (repeats.length + 1);
  const genome = withRepeats(memoryGenome(new Map([[CONTIG, random.bases(length, 0.42)]])), repeats);
  return {
    genome,
    reference: await testReference(dir, new Map([[CONTIG, genome.bases(CONTIG, 1, length)]])),
  };
}

async function align(
  dir: TempDir,
  reference: Reference,
  run: Omit<StutteredRun, "r1" | "r2">,
): Promise<ToolRunner> {
  const [r1, r2] = [`${dir.path}/R1.fastq.gz`, `${dir.path}/R2.fastq.gz`];
  await addStutteredReads({ ...run, r1, r2 });
  return await alignInto(dir.path, reference, [inputFile(r1), inputFile(r2)]);
}
