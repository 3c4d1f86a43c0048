import type { Annotation } from "../../contract/annotation.ts";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { severityRank } from "../../contract/consequences.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { summarise } from "./annotation_summary.ts";
import { clinvarWeight } from "./clinvar_weight.ts";
import { consequenceMask } from "./consequence_mask.ts";
import { locus } from "./locus.ts";
import { predictorSummary } from "./predictor_summary.ts";

type CallColumns = Omit<CallTables["calls"], "id" | "callSetId" | "variantId" | "partOf" | "hasParts">;

const columnNames = new Map<string, string>();

/** Pieces of JSON that the server hands to the database unparsed, one for each row. */
export interface EncodedCalls {
  /** An array of each row's variant, and of the MNV that it is a base of. */
  identities: string;
  rows: { columns: string; summary?: string; detail?: string }[];
}

/**
 * A batch for `loadCalls`: the work is done in the task's process.
 * `parts` comes from `splitMnvs`; an MNV that it lacks stays whole under Split MNV.
 */
export function encodeCalls(
  calls: AnnotatedCall[],
  parts?: Map<AnnotatedCall, AnnotatedCall[]>,
): EncodedCalls {
  const identities: object[] = [];
  const rows: EncodedCalls["rows"] = [];
  for (const call of calls) {
    const bases = parts?.get(call) ?? [];
    identities.push(identity(call.allele));
    rows.push(encode(call, bases.length > 0));
    for (const base of bases) {
      identities.push({ ...identity(base.allele), whole: identity(call.allele) });
      rows.push(encode(base, false));
    }
  }
  return { identities: JSON.stringify(identities), rows };
}

function encode(call: AnnotatedCall, hasParts: boolean): EncodedCalls["rows"][number] {
  const stored: Record<string, unknown> = { has_parts: hasParts };
  for (const [name, value] of Object.entries(columns(call))) {
    if (value !== null) stored[columnName(name)] = value;
  }
  const { annotation } = call;
  return {
    columns: JSON.stringify(stored),
    summary: annotation && JSON.stringify(summarise(annotation)),
    detail: annotation && JSON.stringify(annotation),
  };
}

function identity({ contig, position, ref, alt }: Allele): object {
  return { contig_key: contigKey(contig), position, ref, alt };
}

function columnName(name: string): string {
  if (!columnNames.has(name)) columnNames.set(name, name.replace(/[A-Z]/g, "_$&").toLowerCase());
  return columnNames.get(name)!;
}

function columns({ allele, annotation, ...call }: AnnotatedCall): CallColumns {
  const shown = annotation?.transcripts.at(0);
  const pairs = genePairs(annotation);
  return {
    contig: allele.contig,
    locus: locus(allele.contig, allele.position),
    span: allele.ref.length,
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
    failsFilter: Boolean(call.filters?.length),
    homopolymer: annotation?.homopolymer ?? false,
    repeat: annotation?.repeat ?? false,
    sharesCodon: call.sharesCodon,
    refMismatch: call.refMismatch,
    gene: shown?.gene ?? null,
    transcript: shown?.transcript ?? null,
    hgvsc: shown?.hgvsc ?? null,
    hgvsp: shown?.hgvsp ?? null,
    inheritance: annotation?.geneFacts?.find(({ gene }) => gene === shown?.gene)?.inheritance.join("/") ||
      null,
    severity: annotation ? severityRank(shown?.consequences[0] ?? "intergenic_variant") : null,
    genes: pairs.map(({ gene }) => gene.toUpperCase()),
    geneMasks: pairs.map(({ consequence }) => consequenceMask([consequence])),
    consequenceMask: consequenceMask(pairs.map(({ consequence }) => consequence)),
    clinvarValue: annotation?.clinvar?.value ?? null,
    clinvarWeight: clinvarWeight(annotation?.clinvar),
    acmgClass: annotation?.acmg?.class ?? null,
    acmgClassWithoutClinvar: annotation?.acmg?.classWithoutClinvar ?? null,
    ...predictorSummary(annotation?.predictors),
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
