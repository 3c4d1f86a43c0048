import { type FamilyAllele, isCarrier, type MemberGenotype } from "../../contract/family_genotypes.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { altKind } from "../formats/vcf/alt_kind.ts";
import { type AlleleCall, CallReader } from "../formats/vcf/call_reader.ts";
import { readVcf } from "../formats/vcf/read_vcf.ts";
import { SET_ASIDE } from "../formats/vcf/set_aside.ts";
import { Genome } from "../genome/genome.ts";
import { normalise } from "../genome/normalise.ts";
import { BuildCheck } from "../import/build_check.ts";
import { CallSorter } from "../import/call_sorter.ts";
import type { PlacedCall } from "../import/placed_call.ts";
import { surveyVcf } from "../import/survey_vcf.ts";
import { type Reference, requireGenome } from "../reference/open_reference.ts";

export interface GenotypeSource {
  vcf: InputFile;
  reference: Reference;
  /** Each member's sample column; null for one without a sample. By default the file's only sample. */
  columns?: (string | null)[];
}

/** In FT: the member has no such chromosome. */
export const NO_CHROMOSOME = "NoChromosome";

type Held = PlacedCall & FamilyAllele;

/**
 * Streams every small allele of a VCF with the members' genotypes, also where none of them has it. Each allele comes
 * once, spelled as `importCalls` spells it; each contig's come together and by position.
 */
export async function* readGenotypes(source: GenotypeSource): AsyncGenerator<FamilyAllele[]> {
  const { vcf: file, reference } = source;
  requireGenome(reference, "Comparing samples");
  using genome = Genome.open(reference.fastaPath);
  const vcf = await readVcf(file);
  const samples = sampleIndexes(source, vcf.header.samples);
  const build = new BuildCheck(file.name, vcf.header, reference.manifest.assembly, genome);
  const contigs = await surveyVcf(await readVcf(file), genome, build);
  build.conclude();

  const reader = new CallReader(vcf.header, new InputWarnings(file.name));
  const sorter = new CallSorter((first, second) => merge(first as Held, second as Held));
  for await (const records of vcf.records) {
    for (const record of records) {
      const contig = contigs.get(record.contig)!;
      const calls = samples.map((sample) => sample === null ? undefined : reader.read(record, sample));
      const { position, ref } = record;
      const held = (calls.find(Boolean) ?? []).flatMap(({ alt, support }, index): Held[] =>
        altKind(alt) !== "bases" || alt === ref ? [] : [{
          allele: normalise({ contig: contig.name, position, ref, alt }, genome),
          genotypes: calls.map((own, at) => own ? toGenotype(own[index], samples[at]!) : { call: "unknown" }),
          placement: build.place(record),
          support,
          record,
        }]
      );
      sorter.add(contig, record, held);
    }
    const ready = sorter.take() as Held[];
    if (ready.length > 0) yield ready.map(({ allele, genotypes }) => ({ allele, genotypes }));
  }
}

function toGenotype({ support, setAside, record }: AlleleCall, sample: number): MemberGenotype {
  const { zygosity, genotype, refDepth, vaf, genotypeQuality: quality } = support;
  const counted = refDepth === undefined || support.altDepth === undefined
    ? undefined
    : refDepth + support.altDepth;
  const depth = support.depth ?? counted;
  const altDepth = support.altDepth ?? (depth && vaf !== undefined ? Math.round(depth * vaf) : undefined);
  const own = record.format.includes("FT") ? record.sampleValue(sample, "FT") : undefined;
  const figures = { depth, altDepth, quality };
  if (own === NO_CHROMOSOME) return { call: "absent" };
  // Callers write 0/0 where they saw no read at all.
  if (setAside) {
    return { call: setAside === SET_ASIDE.notCarried && depth !== 0 ? "ref" : "unknown", ...figures };
  }
  const call = zygosity === "unknown" ? "carried" : genotype === "1" ? "hemi" : zygosity;
  const failed = own && own !== "." ? own !== "PASS" : Boolean(support.filters?.length);
  return { call, ...figures, ...failed && { filtered: true } };
}

function sampleIndexes({ vcf, columns }: GenotypeSource, samples: string[]): (number | null)[] {
  if (!columns && samples.length <= 1) return [0];
  if (!columns) throw new InputError(`${vcf.name} has the samples ${samples.join(", ")}. Choose one.`);
  return columns.map((column) => {
    if (column === null) return null;
    if (samples.includes(column)) return samples.indexOf(column);
    throw new InputError(
      `${vcf.name} has no sample column named ${column}. It has: ${samples.join(", ") || "none"}.`,
    );
  });
}

/** Two lines that spell one allele. Two heterozygous spellings may be the two copies of a chromosome. */
function merge(first: Held, second: Held): Held {
  if (first.record !== second.record && first.record.text === second.record.text) return first;
  const genotypes = first.genotypes.map((a, index): MemberGenotype => {
    const b = second.genotypes[index];
    if (isCarrier(a) !== isCarrier(b)) return isCarrier(a) ? a : b;
    if (!isCarrier(a)) return a.call === "unknown" ? a : b;
    const kept = (b.altDepth ?? 0) > (a.altDepth ?? 0) ? b : a;
    return a.call === b.call && a.call !== "het" ? kept : { ...kept, call: "carried" };
  });
  return { ...first, genotypes };
}
