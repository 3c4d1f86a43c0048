import { writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { reverseComplement } from "../../genome/sequence.ts";
import type { Random } from "../random.ts";
import { Sequencer } from "../sequencer.ts";

/** 515F and 806R. A tube of primer holds every choice of the bases in brackets. */
const PRIMERS = ["GTG[CT]CAGC[AC]GCCGCGGTAA", "GGACTAC[ACGT][ACG]GGGT[AT]TCTAAT"];

export interface AmpliconOptions {
  community: { bases: string; weight: number }[];
  pairs: number;
  /** Where the gzipped reads go. */
  r1: string;
  r2: string;
  random: Random;
  readLength?: number;
  /** 1 is a good run. */
  noise?: number;
  chimeraRate?: number;
  /** The reads start with their primers, after a spacer of up to three bases. */
  withPrimers?: boolean;
  /** Half of the amplicons are read from their far end. */
  bothWays?: boolean;
}

/** Amplifies and sequences a community. */
export async function simulateAmplicons(options: AmpliconOptions): Promise<void> {
  const { community, pairs, random, readLength = 250, noise = 1, chimeraRate = 0.03, withPrimers = true } =
    options;
  const total = community.reduce((sum, { weight }) => sum + weight, 0);
  function template(): string {
    let left = random.next() * total;
    return (community.find(({ weight }) => (left -= weight) < 0) ?? community[0]).bases;
  }
  const primer = (pattern: string): string =>
    withPrimers
      ? random.bases(random.int(0, 3)) +
        pattern.replace(/\[(\w+)\]/g, (_, bases: string) => random.pick(bases))
      : "";

  const sequencer = new Sequencer({ readLength, noise, random });
  const encoder = new TextEncoder();
  const parts: Uint8Array[][] = [];
  for (let pair = 0; pair < pairs; pair++) {
    let insert = template();
    if (random.chance(chimeraRate)) {
      // Templates switch where they are conserved, so the same chimeras recur.
      const at = Math.floor(insert.length * random.pick([1 / 3, 2 / 3]));
      insert = insert.slice(0, at) + template().slice(at);
    }
    const amplicon = primer(PRIMERS[0]) + insert + reverseComplement(primer(PRIMERS[1]));
    if (sequencer.isFull) parts.push(sequencer.drain());
    sequencer.read(encoder.encode(amplicon), options.bothWays && random.chance(0.5) ? -1 : 1);
  }
  parts.push(sequencer.drain());
  for (const [mate, path] of [options.r1, options.r2].entries()) {
    await writeFile(path, parts.map((part) => gzipSync(part[mate], { level: 1 })));
  }
}
