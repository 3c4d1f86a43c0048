import type { AnnotatedCall } from "../../contract/calls.ts";
import { type Annotator, openAnnotator } from "../../genomics/annotate/annotator.ts";
import { variantType } from "../../genomics/genome/variant_type.ts";
import { CodonWindow } from "../../genomics/import/codon_window.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { encodeAnnotation, type EncodedRow } from "../call_sets/encode_calls.ts";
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

export type Reannotated = EncodedRow & { callId: number; variantId: number };

type Call = AnnotatedCall & { callId: number; variantId: number; partOf: number; isOnGenome: boolean };

/** Gives what ClinVar says of the calls. Unless `clinvarOnly`, it also emits each row's new annotation. */
export default async function reannotateTask(
  { reference, files, clinvarOnly }: { reference: Reference; files: CallFile[]; clinvarOnly: boolean },
  { emit }: TaskContext<Reannotated[]>,
): Promise<ClinvarKnowledge> {
  using annotator = await openAnnotator(reference);
  const entries: ClinvarKnowledge["entries"] = {};
  for (const file of files) {
    const calls = await readCalls(file);
    for (const { allele, variantId, isOnGenome } of calls) {
      const record = isOnGenome && annotator.evidence.find(allele, []).clinvar;
      if (record) entries[variantId] = clinvarEntry(record);
    }
    if (clinvarOnly) continue;
    for await (const rows of reannotate(calls, annotator)) if (rows.length > 0) await emit(rows);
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
async function* reannotate(calls: Call[], annotator: Annotator): AsyncGenerator<Reannotated[]> {
  const byWhole = Map.groupBy(calls, ({ partOf }) => partOf);
  const wholes = byWhole.get(0) ?? [];

  async function encode(ready: Call[]): Promise<Reannotated[]> {
    const split = await splitMnvs(ready, annotator);
    return ready.flatMap((call) => [
      row(call, call),
      ...(byWhole.get(call.variantId) ?? []).map((stored) =>
        row(stored, split.get(call)!.find(({ allele }) => allele.position === stored.allele.position)!)
      ),
    ]);
  }

  const codons = new CodonWindow();
  for (let from = 0; from < wholes.length; from += BATCH) {
    // Copies, so that the annotations go once their batch is sent.
    const batch = wholes.slice(from, from + BATCH).map((call) => ({ ...call }));
    const inside = batch.filter(({ isOnGenome }) => isOnGenome);
    const annotations = await annotator.annotate(inside.map(({ allele }) => allele));
    inside.forEach((call, index) => call.annotation = annotations[index]);
    yield await encode(codons.add(batch) as Call[]);
  }
  yield await encode(codons.finish() as Call[]);
}

function row({ callId, variantId }: Call, annotated: AnnotatedCall): Reannotated {
  return { callId, variantId, ...encodeAnnotation(annotated) };
}
