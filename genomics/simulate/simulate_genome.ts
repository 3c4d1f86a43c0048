import type { Span } from "../genes/transcript.ts";
import { onStrand } from "./dna.ts";
import { draftGene, type GeneDraft, shortRepeat, SKIPPED_EXON } from "./draft_gene.ts";
import type { GenePlan, SimulatedGene, SimulatedTranscript } from "./gene.ts";
import { memoryGenome, type Sequences } from "./memory_genome.ts";
import type { Random } from "./random.ts";

/** The least distance from a gene to the edge of its room. */
const MARGIN = 2500;

/** Random contigs with the planned genes spread over them. Each gene keeps whatever else its plan holds. */
export function simulateGenome<Plan extends GenePlan>(
  { contigs, plans, random }: { contigs: Sequences["contigs"]; plans: Plan[]; random: Random },
): { genome: Sequences; genes: (Plan & SimulatedGene)[] } {
  const sequences = new Map(contigs.map(({ name, length }) => [name, background(length, random.fork(name))]));
  const genes: (Plan & SimulatedGene)[] = [];
  for (const plan of plans) {
    const bases = sequences.get(plan.contig);
    if (bases === undefined) {
      throw new RangeError(`${plan.symbol} is planned on unknown contig ${plan.contig}.`);
    }
    const own = random.fork(plan.symbol);
    const draft = draftGene(plan, plans.some((other) => other.inside === plan.symbol), own);
    const room = plan.inside ? firstIntron(plan, genes) : shareOfContig(plan, plans, bases.length);
    const latest = room.end - MARGIN - draft.bases.length;
    if (latest < room.start + MARGIN) throw new RangeError(`No room for ${plan.symbol} on ${plan.contig}.`);
    const gene = place(plan, draft, own.int(room.start + MARGIN, latest), genes.length + 1);
    sequences.set(
      plan.contig,
      bases.slice(0, gene.start - 1) + onStrand(draft.bases, plan.strand) + bases.slice(gene.end),
    );
    genes.push(gene);
  }
  return { genome: memoryGenome(sequences), genes };
}

function background(length: number, random: Random): string {
  let bases = "";
  let gc = 0.42;
  while (bases.length < length) {
    gc = Math.min(Math.max(random.normal(gc, 0.03), 0.3), 0.62);
    bases += random.bases(random.int(500, 3000), gc) + shortRepeat(random);
  }
  return bases.slice(0, length);
}

function shareOfContig(plan: GenePlan, plans: GenePlan[], length: number): Span {
  const neighbours = plans.filter((other) => other.contig === plan.contig && !other.inside);
  const share = Math.floor(length / neighbours.length);
  const start = share * neighbours.indexOf(plan) + 1;
  return { start, end: start + share - 1 };
}

function firstIntron(plan: GenePlan, placed: SimulatedGene[]): Span {
  const host = placed.find((gene) => gene.symbol === plan.inside && gene.contig === plan.contig);
  if (!host) throw new RangeError(`${plan.symbol} needs ${plan.inside} before it on ${plan.contig}.`);
  const [first, second] = host.transcripts[0].exons;
  return { start: Math.min(first.end, second.end) + 1, end: Math.max(first.start, second.start) - 1 };
}

function place<Plan extends GenePlan>(
  plan: Plan,
  draft: GeneDraft,
  start: number,
  serial: number,
): Plan & SimulatedGene {
  const end = start + draft.bases.length - 1;
  const onGenome = (span: Span): Span =>
    plan.strand === 1
      ? { start: start + span.start - 1, end: start + span.end - 1 }
      : { start: end - span.end + 1, end: end - span.start + 1 };
  const transcript = (rank: number, skipped?: number): SimulatedTranscript => ({
    id: accession("T", 10 * serial + rank),
    proteinId: accession("P", 10 * serial + rank),
    exons: draft.exons.filter((_, index) => index !== skipped).map(onGenome),
    cds: draft.cds.filter((_, index) => index !== skipped).map(onGenome),
  });
  const transcripts = plan.secondTranscript ? [transcript(1), transcript(2, SKIPPED_EXON)] : [transcript(1)];
  return { ...plan, id: accession("G", serial), number: 990_000_000 + serial, start, end, transcripts };
}

function accession(kind: "G" | "T" | "P", serial: number): string {
  return `DEMO${kind}${String(serial).padStart(4, "0")}`;
}
