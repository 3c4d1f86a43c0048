import type { AnnotatedCall, ImportAccount } from "../../contract/calls.ts";
import { type Annotator, openAnnotator } from "../annotate/annotator.ts";
import { describeCnv, openCnvSources } from "../cnv/describe_cnv.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { readVcf, type VcfHeader } from "../formats/vcf/read_vcf.ts";
import { variantType } from "../genome/variant_type.ts";
import type { Reference } from "../reference/open_reference.ts";
import { BuildCheck } from "./build_check.ts";
import { CallTally } from "./call_tally.ts";
import { CnvRecords } from "./cnv_records.ts";
import { CodonWindow } from "./codon_window.ts";
import { placeCalls } from "./place_calls.ts";
import type { PlacedCall } from "./placed_call.ts";
import { surveyVcf } from "./survey_vcf.ts";

export { type VcfSample, vcfSamples } from "./vcf_samples.ts";

export interface ImportOptions {
  vcf: InputFile;
  reference: Reference;
  /** A tumour's CNVs get no dosage class. */
  type?: "germline" | "somatic";
  /** Needed when the file has several sample columns. */
  sampleColumn?: string;
  /** Gets each allele once, about 1,000 at a time, nearly in genome order. If the import throws, discard them. */
  onBatch: (calls: AnnotatedCall[], annotator: Annotator) => Promise<void>;
}

const NO_GENE_MODEL =
  "The reference has no gene model, so every call shows as intergenic, and a filter on genes or consequences " +
  "hides them all. Add genes to the reference and analyse again.";

/** Reads one sample's calls from a VCF, normalised and annotated, and accounts for everything else in the file. */
export async function importCalls(options: ImportOptions): Promise<ImportAccount> {
  const { vcf: file, reference, onBatch } = options;
  const survey = await readVcf(file);
  const { header } = survey;
  const sample = sampleIndex(file, header, options.sampleColumn);
  using annotator = await openAnnotator(reference);
  const { genome } = annotator;
  const build = new BuildCheck(file.name, header, reference.manifest.assembly, genome);
  const contigs = await surveyVcf(survey, genome, build);
  const doubts = build.conclude();

  const warnings = new InputWarnings(file.name);
  const vcf = await readVcf(file, warnings);
  const tally = new CallTally();
  const cnvs = new CnvRecords(sample);
  const codons = new CodonWindow();
  let unannotated = 0;
  let refMismatches = 0;

  async function emit(calls: AnnotatedCall[]): Promise<void> {
    if (calls.length === 0) return;
    tally.addCalls(calls.length);
    for (const call of calls) {
      if (!call.annotation) unannotated++;
      if (call.refMismatch) refMismatches++;
    }
    await onBatch(calls, annotator);
  }

  let ready: AnnotatedCall[] = [];
  for await (const batch of placeCalls({ vcf, sample, genome, build, contigs, tally, cnvs, warnings })) {
    // One batch behind, so that the calls still held at the end join the last one.
    await emit(ready);
    ready = codons.add(await annotate(batch, annotator));
  }
  await emit([...ready, ...codons.finish()]);

  if (unannotated > 0) {
    doubts.push(
      `${file.name} has ${formatCount(unannotated, "call")} outside the reference, kept unannotated.`,
    );
  }
  const subject = header.samples.length > 1 ? `Column ${header.samples[sample]} of ${file.name}` : file.name;
  const gaps = annotator.genes ? [] : [NO_GENE_MODEL];
  const sources = cnvs.found.size > 0 && await openCnvSources(reference, options.type);
  return {
    ...tally.counts(),
    ...sources && { cnvs: [...cnvs.found.values()].map((cnv) => describeCnv(cnv, sources)) },
    unannotated,
    refMismatches,
    warnings: [...tally.warnings(subject), ...doubts, ...warnings.messages, ...gaps],
    filterDescriptions: Object.fromEntries(header.filters),
  };
}

function sampleIndex(file: InputFile, { samples }: VcfHeader, column: string | undefined): number {
  if (column === undefined) {
    if (samples.length <= 1) return 0;
    throw new InputError(
      `${file.name} has ${samples.length} sample columns: ${samples.join(", ")}. Choose one.`,
    );
  }
  if (samples.includes(column)) return samples.indexOf(column);
  const present = samples.length > 0 ? `Choose one of: ${samples.join(", ")}.` : "It has none, so name none.";
  throw new InputError(`${file.name} has no sample column named ${column}. ${present}`);
}

async function annotate(calls: PlacedCall[], annotator: Annotator): Promise<AnnotatedCall[]> {
  const inside = calls.filter(({ placement }) => placement !== "outside");
  const annotations = await annotator.annotate(inside.map(({ allele }) => allele));
  let next = 0;
  return calls.map(({ allele, support, placement }) => ({
    allele,
    type: variantType(allele),
    ...support,
    sharesCodon: false,
    refMismatch: placement === "mismatch",
    annotation: placement === "outside" ? undefined : annotations[next++],
  }));
}
