import type { CellValue, Table } from "../formats/table.ts";
import { sheetXml } from "./sheet_xml.ts";
import { sheetPath, workbookParts } from "./workbook_parts.ts";
import { type ZipEntry, zipStream } from "./zip_stream.ts";

/** Excel's limit, less the header. */
const ROWS_PER_SHEET = 1_048_575;

/** A workbook of the table. Rows that one sheet cannot hold go on to the next. */
export function writeXlsx(
  table: Table,
  name: string,
  rowsPerSheet = ROWS_PER_SHEET,
): AsyncIterable<Uint8Array> {
  return zipStream(entries(table, name, rowsPerSheet));
}

async function* entries(
  { columns, batches }: Table,
  name: string,
  rowsPerSheet: number,
): AsyncIterable<ZipEntry> {
  const source = batches[Symbol.asyncIterator]();
  let waiting: CellValue[][] = [];
  const hasRows = async (): Promise<boolean> => {
    while (waiting.length === 0) {
      const { done, value } = await source.next();
      if (done) return false;
      waiting = [...value];
    }
    return true;
  };
  async function* oneSheet(): AsyncIterable<CellValue[][]> {
    for (let room = rowsPerSheet; room > 0 && await hasRows();) {
      const rows = waiting.splice(0, room);
      room -= rows.length;
      yield rows;
    }
  }

  let sheets = 0;
  try {
    do yield {
      name: `xl/${sheetPath(++sheets)}`,
      content: sheetXml({ columns, batches: oneSheet() }),
    }; while (
      await hasRows()
    );
  } finally {
    await source.return?.();
  }
  yield* workbookParts(name, sheets);
}
