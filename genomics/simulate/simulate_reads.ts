import { open } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { captureFragments, type Library } from "./capture_fragments.ts";
import type { Random } from "./random.ts";
import { Sequencer } from "./sequencer.ts";

export interface ReadOptions
  extends
    Pick<Library, "genome" | "targets" | "depth">,
    Partial<Pick<Library, "variants" | "readLength" | "fragmentLength" | "offTargetRate">> {
  /** The paths of the two gzipped FASTQ files. */
  r1: string;
  r2: string;
  random: Random;
  /** The share of all pairs that are PCR copies of another. */
  duplicateRate?: number;
  /** Scales the share of low qualities; 1 is a good run. */
  noise?: number;
}

const compress = promisify(gzip);

/** Writes the paired reads of one captured sample, a few thousand at a time. */
export async function simulateReads(options: ReadOptions): Promise<{ pairs: number }> {
  const { random, variants = [], readLength = 150, fragmentLength = 250 } = options;
  const { offTargetRate = 0.08, duplicateRate = 0.07, noise = 1 } = options;
  if (!(duplicateRate >= 0 && duplicateRate < 1)) {
    throw new RangeError(`The duplicate rate must be from 0 to below 1, not ${duplicateRate}.`);
  }
  const library = { ...options, variants, readLength, fragmentLength, offTargetRate };
  const fragments = captureFragments(library, random.fork("capture"));
  const sequencer = new Sequencer({ readLength, noise, random: random.fork("sequencer") });
  const pcr = random.fork("pcr");

  await using r1 = await open(options.r1, "w");
  await using r2 = await open(options.r2, "w");
  // Each batch is a gzip member of its own, as in the files of Illumina's converters.
  const flush = async (): Promise<void> => {
    const members = await Promise.all(sequencer.drain().map((text) => compress(text, { level: 2 })));
    await Promise.all([r1, r2].map((file, mate) => file.writeFile(members[mate])));
  };
  for (const fragment of fragments) {
    const strand = pcr.chance(0.5) ? 1 : -1;
    do {
      if (sequencer.isFull) await flush();
      sequencer.read(fragment, strand);
    } while (pcr.chance(duplicateRate));
  }
  await flush();
  return { pairs: sequencer.pairs };
}

/** The paths of R1 and R2 in a folder, named as Illumina's converters name them. `number` is the sample's row. */
export function illuminaPaths(dir: string, sample: string, number: number): string[] {
  return [1, 2].map((read) => join(dir, `${sample}_S${number}_L001_R${read}_001.fastq.gz`));
}
