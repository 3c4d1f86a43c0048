import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import { Genome } from "../genome/genome.ts";
import { reverseComplement } from "../genome/sequence.ts";
import { type Reference, requireGenome } from "../reference/open_reference.ts";

/** The TG repeats and the T run after them. 1-based and inclusive. */
export interface PolyTTract {
  contig: string;
  start: number;
  end: number;
  /** The strand on which it reads TG…T. */
  strand: 1 | -1;
  /** The reference's own allele. */
  tg: number;
  t: number;
  /** As `contig:start-end`. */
  place: string;
}

const TRACT = /((?:TG){6,})(T{3,})/g;
/** How far from the tract a place may lie. */
const SLACK = 10;
const MAX_PLACE_LENGTH = 1000;
const LONGEST_TRACT = 100;
const EXAMPLE = "CFTR's tract is chr7:117548607-117548635 on GRCh38";

/** Finds the tract at or beside `place`, on either strand. A part of it, such as the T run, is enough. */
export function locatePolyT(reference: Reference, place: string): PolyTTract {
  requireGenome(reference, "PolyT analysis");
  using genome = Genome.open(reference.fastaPath);
  const { contig, start, end } = parsePlace(place, genome);
  const from = Math.max(1, start - LONGEST_TRACT);
  const near = tractsIn(genome.bases(contig, from, end + LONGEST_TRACT), contig, from)
    .filter((tract) => tract.start <= end + SLACK && tract.end >= start - SLACK);
  if (near.length === 1) return near[0];
  if (near.length > 1) {
    const places = near.map((tract) => tract.place).join(", ");
    throw new InputError(`The PolyT place ${place} has ${near.length} tracts: ${places}. Give one of them.`);
  }
  const held = genome.bases(contig, start, Math.min(end, start + 39)) + (end > start + 39 ? "…" : "");
  throw new InputError(
    `The PolyT place ${place} has no TG repeat followed by a run of T, on either strand: the reference ` +
      `holds ${held} there. Check the place and the genome build; ${EXAMPLE}.`,
  );
}

function parsePlace(place: string, genome: Genome): { contig: string; start: number; end: number } {
  const parts = /^(.+):(\d+)(?:[-–](\d+))?$/.exec(place.replace(/[\s,]/g, ""));
  const [start, end] = [Number(parts?.[2]), Number(parts?.[3] ?? parts?.[2])];
  if (!parts || start < 1 || end < start || end - start >= MAX_PLACE_LENGTH) {
    throw new InputError(
      `The PolyT place "${place}" is not a stretch of up to 1,000 bases. Write it as contig:start-end; ${EXAMPLE}.`,
    );
  }
  const contig = genome.contigName(parts[1]);
  if (!contig) {
    throw new InputError(
      `The PolyT place ${place} is on ${
        parts[1]
      }, which the reference lacks. Give a place in this reference.`,
    );
  }
  if (end > genome.contigLength(contig)) {
    const length = formatCount(genome.contigLength(contig));
    throw new InputError(
      `The PolyT place ${place} passes the end of ${contig}, which has ${length} bases. Check the genome build.`,
    );
  }
  return { contig, start, end };
}

function tractsIn(bases: string, contig: string, from: number): PolyTTract[] {
  return ([1, -1] as const).flatMap((strand) =>
    [...(strand === 1 ? bases : reverseComplement(bases)).matchAll(TRACT)].map((match) => {
      const { length } = match[0];
      const start = from + (strand === 1 ? match.index : bases.length - match.index - length);
      const end = start + length - 1;
      const [tg, t] = [match[1].length / 2, match[2].length];
      return { contig, start, end, strand, tg, t, place: `${contig}:${start}-${end}` };
    })
  );
}
