import { type Consequence, IMPACTS, severityRank } from "../../contract/consequences.ts";
import type { Allele, Effects, TranscriptEffect } from "../../contract/effects.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import type { Genome } from "../genome/genome.ts";
import { sequenceContext } from "./sequence_context.ts";
import { withShownFirst } from "./shown_transcript.ts";
import { isChange, StrandedChange, trimmedChange } from "./stranded_change.ts";
import { transcriptEffect } from "./transcript_effect.ts";

/** How far from a transcript a variant still counts as upstream or downstream of it. */
export const FLANK = 5000;

/** REF is taken on trust, so that a call with a stray mismatch still shows its gene. */
export function findEffects(allele: Allele, genome: Genome, genes: GeneModel): Effects {
  const transcripts = withShownFirst(findTranscriptEffects(allele, genome, genes));
  const worst = new Map<string, Consequence>();
  for (const { gene, consequences: [term] } of transcripts) {
    const known = worst.get(gene);
    if (!known || severityRank(term) < severityRank(known)) worst.set(gene, term);
  }
  return {
    transcripts,
    genes: [...worst].map(([gene, consequence]) => ({ gene, consequence })),
    worseElsewhere: transcripts.some(({ impact }) =>
      IMPACTS.indexOf(impact) < IMPACTS.indexOf(transcripts[0].impact)
    ),
    ...sequenceContext(allele, genome),
  };
}

/** The effect on every transcript in reach, in the gene model's order of preference. */
export function findTranscriptEffects(allele: Allele, genome: Genome, genes: GeneModel): TranscriptEffect[] {
  if (!isChange(allele)) return [];
  const change = trimmedChange(allele);
  let forward: StrandedChange | undefined;
  let reverse: StrandedChange | undefined;
  return genes.overlapping(allele.contig, change.start - FLANK, change.end + FLANK).map((transcript) => {
    const read = transcript.strand === 1
      ? forward ??= new StrandedChange(change, 1, transcript.contig, genome)
      : reverse ??= new StrandedChange(change, -1, transcript.contig, genome);
    return transcriptEffect(read, transcript);
  });
}
