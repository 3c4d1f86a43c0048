import type { Allele } from "../../contract/effects.ts";
import { TRANSCRIPT_CAUTIONS } from "../../contract/transcript_cautions.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { readVcf, type VcfRecord } from "../formats/vcf/read_vcf.ts";
import { GeneModel } from "../genes/gene_model.ts";
import { Genome } from "../genome/genome.ts";
import { isSequence } from "../genome/sequence.ts";
import { BuildCheck, type Placement } from "../import/build_check.ts";
import type { Reference } from "../reference/open_reference.ts";
import { type AnnotatedAllele, UNANNOTATED, type Unannotated } from "./annotation_format.ts";
import { findTranscriptEffects } from "./find_effects.ts";
import { withShownFirst } from "./shown_transcript.ts";
import { tsvFormat } from "./tsv_format.ts";
import { vcfFormat } from "./vcf_format.ts";

/** A record in a crowded gene can give hundreds of rows, so output is cut by size, not by records. */
const CHUNK_CHARS = 64 * 1024;

/** Writes every record of a VCF with its effects, in the file's order. Returns warnings. */
export async function annotateVcf(
  { vcf, reference, format, write }: {
    vcf: InputFile;
    reference: Reference;
    format: "tsv" | "vcf";
    write: (text: string) => void;
  },
): Promise<string[]> {
  if (!reference.geneModelPath) {
    throw new InputError('This reference has no gene model. Add one with "readout reference build --genes".');
  }
  using genome = Genome.open(reference.fastaPath);
  const genes = GeneModel.open(reference.geneModelPath);

  // A first pass refuses a damaged file, or one on another build, before any output exists.
  const survey = await readVcf(vcf);
  const build = new BuildCheck(vcf.name, survey.header, reference.manifest.assembly, genome);
  const contigs = new Set<string>();
  for await (const records of survey.records) {
    for (const record of records) {
      build.observe(record);
      contigs.add(record.contig);
    }
  }
  const doubts = build.conclude();

  const warnings = new InputWarnings(vcf.name);
  const { header, records: batches } = await readVcf(vcf, warnings);
  const annotate = (record: VcfRecord): AnnotatedAllele[] => {
    const { contig, position, ref, alts, line } = record;
    const placement = build.place(record);
    return (alts.length > 0 ? alts : ["."]).map((alt) => {
      const allele = { contig, position, ref, alt };
      const unannotated = whyUnannotated(allele, placement);
      if (unannotated) {
        warnings.add(line, `an allele is written without annotation: ${UNANNOTATED[unannotated]}.`);
        return { alt, effects: [], unannotated };
      }
      const effects = withShownFirst(findTranscriptEffects(allele, genome, genes));
      for (const { transcript, caution } of effects) {
        if (caution) warnings.add(line, `an allele lies in ${transcript}. ${TRANSCRIPT_CAUTIONS[caution]}.`);
      }
      return { alt, effects };
    });
  };

  const output = format === "tsv" ? tsvFormat : vcfFormat(header, contigs, reference.manifest, warnings);
  let text = output.header;
  for await (const records of batches) {
    for (const record of records) {
      text += output.lines(record, annotate(record));
      if (text.length < CHUNK_CHARS) continue;
      write(text);
      text = "";
    }
  }
  write(text);
  return [...doubts, ...warnings.messages];
}

function whyUnannotated({ ref, alt }: Allele, placement: Placement): Unannotated | undefined {
  if (alt === ref || alt === ".") return "no_change";
  if (!isSequence(alt)) return "not_sequence";
  if (placement === "outside") return "outside_reference";
  return placement === "match" && isSequence(ref) ? undefined : "ref_mismatch";
}
