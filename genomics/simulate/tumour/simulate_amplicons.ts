import { open } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Sequences } from "../memory_genome.ts";
import type { Random } from "../random.ts";
import { ADAPTERS } from "../sequencer.ts";
import type { Amplicon } from "./amplicon_panel.ts";
import type { ErrorLevels } from "./error_profile.ts";
import { type Molecule, molecules, type TumourVariant } from "./molecules.ts";

export interface AmpliconReadOptions extends Partial<ErrorLevels> {
  genome: Sequences;
  amplicons: Amplicon[];
  variants: TumourVariant[];
  /** Read pairs for each amplicon. */
  depth: number;
  readLength?: number;
  /** The paths of the two gzipped FASTQ files. */
  r1: string;
  r2: string;
  random: Random;
}

const compress = promisify(gzip);
const BASES = new TextEncoder().encode("ACGT");
const CODES = Uint8Array.from({ length: 128 }, (_, code) => BASES.indexOf(code));
/** Equally likely qualities. Most errors carry a good one, so that a caller cannot just filter them out. */
const RIGHT_QUALITIES = [...Array(27).fill(37), 32, 32, 32, 27, 14];
const WRONG_QUALITIES = [37, 37, 32, 27, 21, 14];

/** Writes the paired reads of an amplicon library, with 0.2% error and 0.05% damage unless told otherwise. */
export async function simulateAmplicons(options: AmpliconReadOptions): Promise<void> {
  const { amplicons, depth, random, readLength = 150, errorRate = 0.002, damageRate = 0.0005 } = options;
  await using r1 = await open(options.r1, "w");
  await using r2 = await open(options.r2, "w");
  for (const [index, amplicon] of amplicons.entries()) {
    const own = random.fork(amplicon.name);
    const source = { profile: random.fork("errors"), random: own };
    const products = molecules(amplicon, { ...options, errorRate, damageRate }, source);
    const records: string[][] = [[], []];
    for (let pair = 0; pair < depth * amplicon.efficiency; pair++) {
      const molecule = products.next().value;
      const flipped = Number(own.chance(0.5));
      for (const mate of [0, 1]) {
        const name = `@SIM0001:1:SYNTHETIC:1:${1101 + index}:1000:${1000 + pair} ${mate + 1}:N:0:1`;
        records[mate].push(`${name}\n${sequence(molecule, mate ^ flipped, ADAPTERS[mate], readLength, own)}`);
      }
    }
    await Promise.all(
      [r1, r2].map(async (file, mate) =>
        file.writeFile(await compress(records[mate].join(""), { level: 1 }))
      ),
    );
  }
}

/** The last three lines of a FASTQ record. Strand 1 is the reverse one. */
function sequence(
  { bases, sites }: Molecule,
  strand: number,
  adapter: Uint8Array,
  length: number,
  random: Random,
): string {
  const [called, qualities]: number[][] = [[], []];
  for (let cycle = 0; cycle < length; cycle++) {
    const draw = random.next();
    let quality = RIGHT_QUALITIES[Math.floor(draw * 4096) % RIGHT_QUALITIES.length];
    let code = CODES[adapter[cycle - bases.length] ?? BASES[2]];
    if (cycle < bases.length) {
      const at = strand === 0 ? cycle : bases.length - 1 - cycle;
      code = strand === 0 ? CODES[bases[at].charCodeAt(0)] : 3 - CODES[bases[at].charCodeAt(0)];
      // Errors triple from the first cycle to the last.
      if (draw < sites[at].misread[strand] * (0.5 + cycle / length)) {
        code = (code + (random.chance(0.25) ? sites[at].favourite[strand] : random.int(1, 3))) % 4;
        quality = random.pick(WRONG_QUALITIES);
      }
    }
    called.push(BASES[code]);
    qualities.push(quality + 33);
  }
  return `${String.fromCharCode(...called)}\n+\n${String.fromCharCode(...qualities)}\n`;
}
