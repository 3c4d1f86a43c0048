import type { Annotation } from "../../contract/annotation.ts";
import type { AnnotatedCall } from "../../contract/calls.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { annotationColumns } from "./annotation_columns.ts";
import { summarise } from "./annotation_summary.ts";
import { locus } from "./locus.ts";

type CallColumns = Omit<CallTables["calls"], "id" | "callSetId" | "variantId" | "partOf" | "hasParts">;

const columnNames = new Map<string, string>();

export interface EncodedRow {
  columns: string;
  summary?: string;
  detail?: string;
}

/** Pieces of JSON that the server hands to the database unparsed, one for each row. */
export interface EncodedCalls {
  /** An array of each row's variant, and of the MNV that it is a base of. */
  identities: string;
  rows: EncodedRow[];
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
  const rows: EncodedRow[] = [];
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

/** Only what a reference decides. Absent values are spelled out, so that they replace a stored call's. */
export function encodeAnnotation(call: Pick<AnnotatedCall, "annotation" | "sharesCodon">): EncodedRow {
  const stored = Object.entries(annotationColumns(call)).map(([name, value]) => [columnName(name), value]);
  return encodeRow(Object.fromEntries(stored), call.annotation);
}

function encode(call: AnnotatedCall, hasParts: boolean): EncodedRow {
  const stored: Record<string, unknown> = { has_parts: hasParts };
  for (const [name, value] of Object.entries(columns(call))) {
    if (value !== null) stored[columnName(name)] = value;
  }
  return encodeRow(stored, call.annotation);
}

function encodeRow(stored: object, annotation: Annotation | undefined): EncodedRow {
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

function columns(call: AnnotatedCall): CallColumns {
  const { allele } = call;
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
    refMismatch: call.refMismatch,
    ...annotationColumns(call),
  };
}
