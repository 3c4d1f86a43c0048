import type { ImportAccount } from "../../contract/calls.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { importCalls } from "../../genomics/import/import_calls.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { batchSender } from "../call_sets/batch_files.ts";
import { CallEncoder, type EncodedCalls } from "../call_sets/encode_calls.ts";
import { splitMnvs } from "../call_sets/split_mnvs.ts";
import type { TaskContext } from "../jobs/tasks.ts";

export interface ImportInput {
  vcf: InputFile;
  reference: Reference;
  type?: "germline" | "somatic";
  sampleColumn?: string;
}

const BATCH_ROWS = 1000;

/** Emits the path of each batch of calls, which it writes into `batchFolder`. */
export default async function analysisTask(
  { batchFolder, ...input }: ImportInput & { batchFolder: string },
  context: TaskContext<string>,
): Promise<ImportAccount> {
  const send = batchSender<EncodedCalls>(batchFolder, context);
  const encoder = new CallEncoder();
  const account = await importCalls({
    ...input,
    async onBatch(calls, annotator) {
      const bases = await splitMnvs(calls, annotator);
      for (const call of calls) encoder.add(call, bases.get(call));
      if (encoder.rowCount >= BATCH_ROWS) await send(encoder.take());
    },
  });
  if (encoder.rowCount > 0) await send(encoder.take());
  return account;
}
