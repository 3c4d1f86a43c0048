import type { ImportAccount } from "../../contract/calls.ts";
import { openAnnotator } from "../../genomics/annotate/annotator.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { importCalls } from "../../genomics/import/import_calls.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { encodeCalls, type EncodedCalls } from "../call_sets/encode_calls.ts";
import { splitMnvs } from "../call_sets/split_mnvs.ts";
import type { TaskContext } from "../jobs/tasks.ts";

export interface ImportInput {
  vcf: InputFile;
  reference: Reference;
  type?: "germline" | "somatic";
  sampleColumn?: string;
}

export default async function analysisTask(
  input: ImportInput,
  { emit }: TaskContext<{ calls: EncodedCalls }>,
): Promise<ImportAccount> {
  using annotator = await openAnnotator(input.reference);
  return await importCalls({
    ...input,
    onBatch: async (calls) => await emit({ calls: encodeCalls(calls, await splitMnvs(calls, annotator)) }),
  });
}
