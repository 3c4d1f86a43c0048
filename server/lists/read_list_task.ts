import type { DateOrder, ListKind } from "../../contract/lists.ts";
import { parsePed } from "../../genomics/formats/read_ped.ts";
import { readGeneWords } from "../../genomics/formats/table/read_gene_list.ts";
import { readRecords } from "../../genomics/formats/table/read_records.ts";

export interface ListFile {
  filename: string;
  /** In Base64. */
  content: string;
  dateOrder?: DateOrder;
}

const READERS = {
  patients: (bytes: Uint8Array, name: string, order?: DateOrder) =>
    readRecords(bytes, name, "patients", order),
  details: (bytes: Uint8Array, name: string, order?: DateOrder) => readRecords(bytes, name, "details", order),
  pedigree: parsePed,
  panel: readGeneWords,
};

export type ReadList<Kind extends ListKind> = ReturnType<typeof READERS[Kind]>;

export default function readListTask(
  { kind, filename, content, dateOrder }: ListFile & { kind: ListKind },
): ReadList<ListKind> {
  return READERS[kind](Uint8Array.fromBase64(content), filename, dateOrder);
}
