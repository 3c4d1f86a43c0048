import type { Genome } from "../genome/genome.ts";
import { reverseComplement } from "../genome/sequence.ts";
import { type GeneticCode, geneticCodeOf, MITOCHONDRIAL_CODE, translate } from "./genetic_code.ts";
import { residueNumber, type TranscriptLayout } from "./transcript_layout.ts";

export interface CodingSequence {
  /** The 5' UTR. */
  leader: string;
  /** From CDS position 1 to the transcript's end, with N for bases that the first codon lacks. */
  bases: string;
  /** How many of `bases` are coding. */
  length: number;
  /** One letter per whole codon, the final `*` included. */
  protein: string;
  code: GeneticCode;
  /** The first codon starts translation, whatever its bases. */
  hasStart: boolean;
}

const ONE_BASE_FROM_ATG = /^(.TG|A.G|AT.)/;
const sequences = new WeakMap<TranscriptLayout, CodingSequence>();

/** For a coding transcript. Kept for as long as the transcript is. */
export function codingSequenceOf(layout: TranscriptLayout, genome: Genome): CodingSequence {
  let sequence = sequences.get(layout);
  if (!sequence) sequences.set(layout, sequence = readCodingSequence(layout, genome));
  return sequence;
}

function splicedSequence({ transcript }: TranscriptLayout, genome: Genome): string {
  const bases = transcript.exons.map(({ start, end }) => genome.bases(transcript.contig, start, end)).join(
    "",
  );
  return transcript.strand === 1 ? bases : reverseComplement(bases);
}

function readCodingSequence(layout: TranscriptLayout, genome: Genome): CodingSequence {
  const { transcript } = layout;
  const { cdnaStart, cdnaEnd } = layout.coding!;
  const spliced = splicedSequence(layout, genome);
  const leader = spliced.slice(0, cdnaStart - 1);
  const bases = "N".repeat(transcript.missingBases) + spliced.slice(cdnaStart - 1);
  const length = layout.cdsPosition(cdnaEnd)!;
  const code = geneticCodeOf(transcript.contig);
  // Ensembl's GFF3 does not mark an incomplete 5' end. It shows as a CDS with no UTR and no likely start codon.
  const hasStart = !transcript.startIncomplete &&
    (leader !== "" || ONE_BASE_FROM_ATG.test(bases) || code === MITOCHONDRIAL_CODE);

  let protein = translate(bases.slice(0, length), code);
  if (hasStart && protein) protein = `M${protein.slice(1)}`;
  for (const at of selenocysteineIndexes(layout, protein, bases)) {
    protein = `${protein.slice(0, at)}U${protein.slice(at + 1)}`;
  }
  return { leader, bases, length, protein, code, hasStart };
}

function selenocysteineIndexes(layout: TranscriptLayout, residues: string, bases: string): number[] {
  const { selenocysteines, strand, biotype } = layout.transcript;
  const isTga = (index: number): boolean => residues[index] === "*" && bases.startsWith("TGA", 3 * index);
  if (selenocysteines) {
    return selenocysteines
      .map((position) => residueNumber(layout.cdsPosition(layout.cdnaPosition(strand * position)) ?? 0) - 1)
      .filter(isTga);
  }
  // Ensembl's GFF3 has no such marks, but says as much by running a sound CDS through TGA.
  const stops = [...residues.matchAll(/\*/g)].map(({ index }) => index);
  const endsInStop = stops.pop() === residues.length - 1;
  return biotype === "protein_coding" && endsInStop && stops.every(isTga) ? stops : [];
}
