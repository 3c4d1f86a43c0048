import type { AnnotatedCall } from "../../contract/calls.ts";
import { contigKey } from "../../contract/contigs.ts";
import { copyField } from "../db/copy_text.ts";
import type { CallTables } from "../db/tables/calls.ts";
import { annotationColumns, columnName } from "./annotation_columns.ts";
import { AnnotationEncoder, type EncodedAnnotations } from "./encode_annotations.ts";
import { locus } from "./locus.ts";

type OwnColumns = Omit<
  CallTables["calls"],
  "id" | "callSetId" | "variantId" | "partOf" | "hasParts" | keyof ReturnType<typeof annotationColumns>
>;

/** A batch that the server hands to the database without parsing it. */
export interface EncodedCalls {
  /** Each variant once: its contig's key, position, REF and ALT, joined by tabs, which no field of a VCF holds. */
  variants: string[];
  /** One for each row. */
  annotations: EncodedAnnotations;
  /** For each row, the place of its variant in `variants`. */
  variantOf: number[];
  /** For each row, that of the MNV that it is a base of, or -1. */
  wholeOf: number[];
  /** For each row, its `ENCODED_COLUMNS` as fields of COPY. */
  rows: string[];
}

const OWN: { [Name in keyof OwnColumns]: (call: AnnotatedCall) => OwnColumns[Name] | undefined } = {
  contig: ({ allele }) => allele.contig,
  locus: ({ allele }) => locus(allele.contig, allele.position),
  span: ({ allele }) => allele.ref.length,
  variantType: (call) => call.type,
  genotype: (call) => call.genotype,
  zygosity: (call) => call.zygosity,
  depth: (call) => call.depth,
  refDepth: (call) => call.refDepth,
  altDepth: (call) => call.altDepth,
  vaf: (call) => call.vaf,
  quality: (call) => asReal(call.quality),
  genotypeQuality: (call) => asReal(call.genotypeQuality),
  abq: (call) => asReal(call.abq),
  splitReads: (call) => call.splitReads,
  filterCodes: (call) => call.filters,
  failsFilter: (call) => Boolean(call.filters?.length),
  refMismatch: (call) => call.refMismatch,
};
const OWN_VALUES = Object.values(OWN);

const LARGEST_REAL = 3.4e38;

/** The database refuses a score such as 1e-50 instead of rounding it, and the whole import with it. */
function asReal(score: number | undefined): number | undefined {
  if (score === undefined) return undefined;
  return Math.abs(score) < 1 / LARGEST_REAL ? 0 : Math.max(-LARGEST_REAL, Math.min(LARGEST_REAL, score));
}

export const ENCODED_COLUMNS: string[] = [
  "hasParts",
  ...Object.keys(OWN),
  ...Object.keys(annotationColumns({ sharesCodon: false })),
].map(columnName);

/** Makes batches for `loadCalls`: the work is done in the task's process. */
export class CallEncoder {
  readonly #places = new Map<string, number>();
  readonly #annotations = new AnnotationEncoder();
  readonly #variantOf: number[] = [];
  readonly #wholeOf: number[] = [];
  readonly #rows: string[] = [];

  get rowCount(): number {
    return this.#rows.length;
  }

  /** `bases` come from `splitMnvs`; an MNV without them stays whole under Split MNV. */
  add(call: AnnotatedCall, bases: AnnotatedCall[] = []): void {
    const whole = this.#addRow(call, -1, bases.length > 0);
    for (const base of bases) this.#addRow(base, whole, false);
  }

  /** The calls added since the last take. Use the batch before adding more. */
  take(): EncodedCalls {
    const variants = [...this.#places.keys()];
    this.#places.clear();
    return {
      variants,
      annotations: this.#annotations.take(),
      variantOf: this.#variantOf.splice(0),
      wholeOf: this.#wholeOf.splice(0),
      rows: this.#rows.splice(0),
    };
  }

  #addRow(call: AnnotatedCall, whole: number, hasParts: boolean): number {
    const { contig, position, ref, alt } = call.allele;
    const variant = `${contigKey(contig)}\t${position}\t${ref}\t${alt}`;
    const place = this.#places.get(variant) ?? this.#places.size;
    this.#places.set(variant, place);
    this.#annotations.add(call.annotation);
    this.#variantOf.push(place);
    this.#wholeOf.push(whole);
    const fields = [copyField(hasParts)];
    for (const value of OWN_VALUES) fields.push(copyField(value(call)));
    for (const value of Object.values(annotationColumns(call))) fields.push(copyField(value));
    this.#rows.push(fields.join("\t"));
    return place;
  }
}
