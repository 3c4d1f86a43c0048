import { appendFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { captureFragments, type Library } from "../capture_fragments.ts";
import type { CarriedVariant } from "../haplotype.ts";
import type { Random } from "../random.ts";
import { Sequencer } from "../sequencer.ts";
import { withStutter } from "./stutter.ts";

/** Cells with one genome, and their share of the sample. */
export interface Clone {
  variants: CarriedVariant[];
  share: number;
}

export interface StutteredRun extends Pick<Library, "genome" | "targets" | "depth"> {
  clones: Clone[];
  /** 1 is a usual PCR library. */
  stutter?: number;
  /** The paths of two gzipped FASTQ files. Reads already in them stay. */
  r1: string;
  r2: string;
  random: Random;
}

const LIBRARY = { readLength: 150, fragmentLength: 250, offTargetRate: 0 };

/** Adds the paired reads of a captured mixture of cells, with PCR stutter, to two FASTQ files. */
export async function addStutteredReads(run: StutteredRun): Promise<void> {
  const { genome, targets, depth, clones, stutter = 1, r1, r2, random } = run;
  const sequencer = new Sequencer({ ...LIBRARY, noise: 1, random: random.fork("sequencer") });
  const flush = async (): Promise<void> => {
    const texts = sequencer.drain();
    await Promise.all([r1, r2].map((path, mate) => appendFile(path, gzipSync(texts[mate], { level: 1 }))));
  };
  for (const { variants, share } of clones) {
    const library = { ...LIBRARY, genome, targets, variants, depth: depth * share };
    for (const fragment of captureFragments(library, random)) {
      if (sequencer.isFull) await flush();
      sequencer.read(withStutter(fragment, stutter, random), random.chance(0.5) ? 1 : -1);
    }
  }
  await flush();
}
