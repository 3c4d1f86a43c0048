import type { AnnotatedCall } from "../../contract/calls.ts";
import { type Annotator, openAnnotator } from "../../genomics/annotate/annotator.ts";
import { variantType } from "../../genomics/genome/variant_type.ts";
import { CodonWindow } from "../../genomics/import/codon_window.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { annotationColumns, columnName } from "../call_sets/annotation_columns.ts";
import { batchSender } from "../call_sets/batch_files.ts";
import { AnnotationEncoder, type EncodedAnnotations } from "../call_sets/encode_annotations.ts";
import { splitMnvs } from "../call_sets/split_mnvs.ts";
import type { TaskContext } from "../jobs/tasks.ts";
import { clinvarEntry, type ClinvarKnowledge } from "./clinvar_knowledge.ts";
import type { CallFile, StoredCall } from "./write_call_files.ts";

const BATCH = 1000;
/** Annotation does not read a call's support, and the stored one is copied as it is. */
const NO_SUPPORT = {
  zygosity: "unknown",
  splitReads: false,
  sharesCodon: false,
  refMismatch: false,
} as const;

const COLUMNS = Object.keys(annotationColumns(NO_SUPPORT)).map(columnName);

/** A batch of rows. */
export interface Reannotated {
  variantIds: number[];
  annotations: EncodedAnnotations;
  /** A JSON array of each row's id and new columns. Absent values are spelled out, so that they replace stored ones. */
  changes: string;
}

interface ReannotateInput {
  reference: Reference;
  files: CallFile[];
  clinvarOnly: boolean;
  batchFolder: string;
}

type Row = [stored: Call, annotated: AnnotatedCall];

type Call = AnnotatedCall & { callId: number; variantId: number; partOf: number; isOnGenome: boolean };

/** Gives what ClinVar says of the calls. Unless `clinvarOnly`, it also emits the path of each batch of rows. */
export default async function reannotateTask(
  { reference, files, clinvarOnly, batchFolder }: ReannotateInput,
  context: TaskContext<string>,
): Promise<ClinvarKnowledge> {
  const send = batchSender<Reannotated>(batchFolder, context);
  using annotator = await openAnnotator(reference);
  const entries: ClinvarKnowledge["entries"] = {};
  for (const file of files) {
    const calls = await readCalls(file);
    for (const { allele, variantId, isOnGenome } of calls) {
      const record = isOnGenome && annotator.evidence.find(allele, []).clinvar;
      if (record) entries[variantId] = clinvarEntry(record);
    }
    if (clinvarOnly) continue;
    for await (const rows of reannotate(calls, annotator)) if (rows.length > 0) await send(encode(rows));
  }
  return { source: reference.manifest.sources.clinvar, entries };
}

async function readCalls({ contig, path }: CallFile): Promise<Call[]> {
  return (await Deno.readTextFile(path)).trimEnd().split("\n").map((line): Call => {
    const [callId, variantId, partOf, position, ref, alt, isOnGenome]: StoredCall = JSON.parse(line);
    const allele = { contig, position, ref, alt };
    return { ...NO_SUPPORT, allele, type: variantType(allele), callId, variantId, partOf, isOnGenome };
  }).sort((a, b) => a.allele.position - b.allele.position);
}

/** As an import would: a new gene model can change which calls share a codon. */
async function* reannotate(calls: Call[], annotator: Annotator): AsyncGenerator<Row[]> {
  const byWhole = Map.groupBy(calls, ({ partOf }) => partOf);
  const wholes = byWhole.get(0) ?? [];

  async function withParts(ready: Call[]): Promise<Row[]> {
    const split = await splitMnvs(ready, annotator);
    return ready.flatMap((call): Row[] => [
      [call, call],
      ...(byWhole.get(call.variantId) ?? []).map((
        stored,
      ): Row => [stored, split.get(call)!.find(({ allele }) => allele.position === stored.allele.position)!]),
    ]);
  }

  const codons = new CodonWindow();
  for (let from = 0; from < wholes.length; from += BATCH) {
    // Copies, so that the annotations go once their batch is sent.
    const batch = wholes.slice(from, from + BATCH).map((call) => ({ ...call }));
    const inside = batch.filter(({ isOnGenome }) => isOnGenome);
    const annotations = await annotator.annotate(inside.map(({ allele }) => allele));
    inside.forEach((call, index) => call.annotation = annotations[index]);
    yield await withParts(codons.add(batch) as Call[]);
  }
  yield await withParts(codons.finish() as Call[]);
}

function encode(rows: Row[]): Reannotated {
  const annotations = new AnnotationEncoder();
  const changes = rows.map(([{ callId }, annotated]) => {
    annotations.add(annotated.annotation);
    const change: Record<string, unknown> = { id: callId };
    Object.values(annotationColumns(annotated)).forEach((value, at) => change[COLUMNS[at]] = value);
    return change;
  });
  return {
    variantIds: rows.map(([{ variantId }]) => variantId),
    annotations: annotations.take(),
    changes: JSON.stringify(changes),
  };
}
