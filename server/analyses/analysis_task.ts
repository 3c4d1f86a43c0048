import type { ImportAccount } from "../../contract/calls.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { importCalls } from "../../genomics/import/import_calls.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { batchSender } from "../call_sets/batch_files.ts";
import { encodeCalls, type EncodedCalls } from "../call_sets/encode_calls.ts";
import { splitMnvs } from "../call_sets/split_mnvs.ts";
import type { TaskContext } from "../jobs/tasks.ts";

export interface ImportInput {
  vcf: InputFile;
  reference: Reference;
  type?: "germline" | "somatic";
  sampleColumn?: string;
}

/** Emits the path of each batch of calls, which it writes into `batchFolder`. */
export default function analysisTask(
  { batchFolder, ...input }: ImportInput & { batchFolder: string },
  context: TaskContext<string>,
): Promise<ImportAccount> {
  const send = batchSender<EncodedCalls>(batchFolder, context);
  return importCalls({
    ...input,
    onBatch: async (calls, annotator) => await send(encodeCalls(calls, await splitMnvs(calls, annotator))),
  });
}
