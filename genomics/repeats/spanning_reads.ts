import type { Genome } from "../genome/genome.ts";
import { MIN_MAPPING_QUALITY } from "../pipeline/cut_offs.ts";
import { BAM } from "../pipeline/layout.ts";
import { toBed } from "../pipeline/targets.ts";
import type { ToolRunner } from "../pipeline/tool_runner.ts";
import { FLANK, flankedBases, type Flanks } from "./flanked_bases.ts";

/** 1-based and inclusive. */
export interface Repeat {
  contig: string;
  start: number;
  end: number;
}

/** The two mates of a pair count once. */
export interface SpanningReads {
  /** Reads by their bases between the flanks, on the reference's forward strand. */
  sequences: Map<string, number>;
  /** Reads that reach well past both ends but lack a flank, or differ in length from their mate. */
  unreadable: number;
}

interface OpenRepeat extends Repeat, Flanks {
  /** By read name; null where unreadable. */
  reads: Map<string, string | null>;
  disputed: Set<string>;
  tally: SpanningReads;
}

const BED = "repeats.bed";
const SKIPPED = "UNMAP,SECONDARY,SUPPLEMENTARY,DUP,QCFAIL";
/** Room for an allele longer than the reference's, before a missing flank is held against a read. */
const SPARE = 12;

/** For each repeat, what the alignments in the runner's folder hold there. `repeats` are in genome order. */
export async function spanningReads(
  runner: ToolRunner,
  genome: Pick<Genome, "bases">,
  repeats: Repeat[],
): Promise<SpanningReads[]> {
  if (repeats.length === 0) return [];
  const all = repeats.map(({ contig, start, end }): OpenRepeat => ({
    contig,
    start,
    end,
    left: genome.bases(contig, start - FLANK, start - 1),
    right: genome.bases(contig, end + 1, end + FLANK),
    reads: new Map(),
    disputed: new Set(),
    tally: { sequences: new Map(), unreadable: 0 },
  }));
  const around = repeats.map(({ contig, start, end }) => ({
    contig,
    start: Math.max(0, start - 1 - FLANK),
    end: end + FLANK,
  }));
  await Deno.writeTextFile(`${runner.folder}/${BED}`, toBed(around));
  const filters = ["-F", SKIPPED, "-q", String(MIN_MAPPING_QUALITY), "-M", "-L", BED];
  const waiting = Map.groupBy(all, ({ contig }) => contig);
  for await (const lines of runner.lines("Reading repeats", ["samtools", "view", ...filters, BAM])) {
    for (const line of lines) {
      const [name, , contig, position, , cigar, , , , bases] = line.split("\t", 10);
      const ahead = waiting.get(contig)!;
      // Closed as the sorted reads pass them, so that an exome's read names are never all in memory.
      while (ahead.length > 0 && ahead[0].end + FLANK < Number(position)) close(ahead.shift()!);
      const first = Number(position) - Number(/^(?:\d+H)?(\d+)S/.exec(cigar)?.[1] ?? 0);
      const last = first + bases.length - 1;
      for (const repeat of ahead) {
        if (repeat.start > last) break;
        const shouldSpan = first <= repeat.start - FLANK - SPARE && last >= repeat.end + FLANK + SPARE;
        add(repeat, name, flankedBases(bases, repeat), shouldSpan);
      }
    }
  }
  for (const ahead of waiting.values()) ahead.forEach(close);
  return all.map(({ tally }) => tally);
}

function add({ reads, disputed }: OpenRepeat, name: string, bases: string | undefined, due: boolean): void {
  const mate = reads.get(name);
  if (bases === undefined) {
    if (due && mate === undefined) reads.set(name, null);
  } else if (typeof mate === "string" && mate.length !== bases.length) disputed.add(name);
  else reads.set(name, mate ?? bases);
}

function close({ reads, disputed, tally }: OpenRepeat): void {
  for (const [name, bases] of reads) {
    if (bases === null || disputed.has(name)) tally.unreadable++;
    else tally.sequences.set(bases, (tally.sequences.get(bases) ?? 0) + 1);
  }
  reads.clear();
}
