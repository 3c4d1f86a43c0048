import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { collectDrafts } from "../genes/collect_drafts.ts";
import type { Contents } from "./file_report.ts";

/** Reads a GFF3 or GTF as a reference build would, short of what needs the genome. */
export async function inspectGenes(file: InputFile): Promise<Contents> {
  const contigs = await collectDrafts(file);
  const all = [...contigs.values()].flatMap((drafts) => [...drafts.values()]);
  const transcripts = all.filter(({ exons, cds }) => exons.length + cds.length > 0).length;
  const coding = all.filter(({ cds }) => cds.length > 0).length;
  if (transcripts === 0) {
    throw new InputError(`${file.name} holds no transcripts with exons. Is it a gene model?`);
  }
  return {
    summary: [
      `${formatCount(transcripts, "transcript")}, ${formatCount(coding)} coding, on ${
        formatCount(contigs.size, "contig")
      }`,
    ],
    facts: { transcripts, coding, contigs: contigs.size },
    warnings: [],
  };
}
