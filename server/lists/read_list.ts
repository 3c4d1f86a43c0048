import type { ListKind } from "../../contract/lists.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { ListFile, ReadList } from "./read_list_task.ts";

export async function readList<Kind extends ListKind>(
  kind: Kind,
  { filename, content, dateOrder }: ListFile,
): Promise<ReadList<Kind>> {
  try {
    return await runTask("read_list", { kind, filename, content, dateOrder }) as ReadList<Kind>;
  } catch (error) {
    throw error instanceof TaskFailure ? new InputError(error.message) : error;
  }
}
