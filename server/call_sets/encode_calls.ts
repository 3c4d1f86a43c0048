import type { Annotation } from "../../contract/annotation.ts";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { CONSEQUENCES } from "../../contract/consequences.ts";
import { contigKey, contigRank } from "../../contract/contigs.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { clinvarWeight } from "./clinvar_weight.ts";

type CallColumns = Omit<CallTables["calls"], "callSetId" | "variantId">;

/** A batch as the JSON that `loadCalls` hands to the database unparsed: the work is done in the task's process. */
export function encodeCalls(calls: AnnotatedCall[]): string {
  return JSON.stringify(calls.map((call) => ({
    contig_key: contigKey(call.allele.contig),
    position: call.allele.position,
    ref: call.allele.ref,
    alt: call.allele.alt,
    detail: call.annotation,
    columns: Object.fromEntries(
      Object.entries(columns(call)).map(([name, value]) => [columnName(name), value]),
    ),
  })));
}

function columnName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

function columns({ allele, annotation, ...call }: AnnotatedCall): CallColumns {
  const shown = annotation?.transcripts.at(0);
  const pairs = genePairs(annotation);
  return {
    contig: allele.contig,
    contigRank: contigRank(allele.contig),
    position: allele.position,
    variantType: call.type,
    genotype: call.genotype ?? null,
    zygosity: call.zygosity,
    depth: call.depth ?? null,
    refDepth: call.refDepth ?? null,
    altDepth: call.altDepth ?? null,
    vaf: call.vaf ?? null,
    quality: call.quality ?? null,
    genotypeQuality: call.genotypeQuality ?? null,
    abq: call.abq ?? null,
    splitReads: call.splitReads,
    filterCodes: call.filters ?? null,
    homopolymer: annotation?.homopolymer ?? false,
    repeat: annotation?.repeat ?? false,
    sharesCodon: call.sharesCodon,
    refMismatch: call.refMismatch,
    gene: shown?.gene ?? null,
    hgvsc: shown?.hgvsc ?? null,
    hgvsp: shown?.hgvsp ?? null,
    severity: annotation ? CONSEQUENCES.indexOf(shown?.consequences[0] ?? "intergenic_variant") : null,
    genes: pairs.map(({ gene }) => gene),
    geneConsequences: pairs.map(({ consequence }) => consequence),
    clinvarValue: annotation?.clinvar?.value ?? null,
    clinvarWeight: clinvarWeight(annotation?.clinvar),
    maxAf: annotation?.gnomad?.maxAf ?? null,
    dbsnp: annotation?.dbsnp ?? null,
    cosmic: annotation?.cosmic ?? null,
  };
}

/** An intergenic call has one pair without a gene; a call that could not be annotated has none. */
function genePairs(annotation: Annotation | undefined): Annotation["genes"] {
  if (!annotation) return [];
  return annotation.genes.length > 0 ? annotation.genes : [{ gene: "", consequence: "intergenic_variant" }];
}
