import type { CellValue, Table } from "../formats/table.ts";
import { sheetXml } from "./sheet_xml.ts";
import { sheetPath, workbookParts } from "./workbook_parts.ts";
import { type ZipEntry, zipStream } from "./zip_stream.ts";

/** Excel's limit, less the header. */
const ROWS_PER_SHEET = 1_048_575;

/** A workbook with a sheet for each table, under its key. Rows that one sheet cannot hold go on to the next. */
export function writeXlsx(
  tables: Record<string, Table>,
  rowsPerSheet = ROWS_PER_SHEET,
): AsyncIterable<Uint8Array> {
  return zipStream(entries(tables, rowsPerSheet));
}

async function* entries(tables: Record<string, Table>, rowsPerSheet: number): AsyncIterable<ZipEntry> {
  const names: string[] = [];
  for (const [name, table] of Object.entries(tables)) {
    let part = 0;
    for await (const sheet of sheetsOf(table, rowsPerSheet)) {
      names.push(++part === 1 ? name : `${name} ${part}`);
      yield { name: `xl/${sheetPath(names.length)}`, content: sheetXml(sheet) };
    }
  }
  yield* workbookParts(names);
}

/** Each must be read to its end before the next is asked for. */
async function* sheetsOf({ columns, batches }: Table, rowsPerSheet: number): AsyncIterable<Table> {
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

  try {
    do yield { columns, batches: oneSheet() }; while (await hasRows());
  } finally {
    await source.return?.();
  }
}
