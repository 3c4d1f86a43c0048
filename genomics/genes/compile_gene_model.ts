import type { InputFile } from "../formats/input_file.ts";
import type { Genome } from "../genome/genome.ts";
import { applyMane } from "./apply_mane.ts";
import { writeModelFile } from "./model_file.ts";
import { readTranscripts } from "./read_transcripts.ts";
import { cdsLength, tagRank, type Transcript } from "./transcript.ts";

/** Turns GFF3 or GTF, and optionally a MANE summary, into the file that `GeneModel.open` reads. */
export async function compileGeneModel(
  { genes, mane, genome, out }: { genes: InputFile; mane?: InputFile; genome: Genome; out: string },
): Promise<{ genes: number; transcripts: number; warnings: string[] }> {
  const { transcripts, warnings } = await readTranscripts(genes, genome);
  if (mane) warnings.push(...await applyMane(mane, transcripts));
  await writeModelFile(out, inOrderOfPreference(transcripts));
  return {
    genes: new Set(transcripts.map(({ gene }) => gene)).size,
    transcripts: transcripts.length,
    warnings,
  };
}

/** MANE Select, MANE Plus Clinical, canonical, longest CDS; then curated before predicted, longest, and by name. */
function inOrderOfPreference(transcripts: Transcript[]): Transcript[] {
  return transcripts
    .map((transcript) => ({
      transcript,
      tag: tagRank(transcript.tag),
      coding: cdsLength(transcript),
      predicted: Number(/^X[MR]_/.test(transcript.id)),
      length: transcript.exons.reduce((sum, { start, end }) => sum + end - start + 1, 0),
    }))
    .sort((a, b) =>
      a.tag - b.tag || b.coding - a.coding || a.predicted - b.predicted || b.length - a.length ||
      Number(a.transcript.id > b.transcript.id) - Number(a.transcript.id < b.transcript.id)
    )
    .map(({ transcript }) => transcript);
}
