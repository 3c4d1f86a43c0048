import { Buffer } from "node:buffer";
import ExcelJS from "exceljs";

/** Each sheet of a workbook as another library reads it, with its rows as arrays and empty cells as null. */
export async function readXlsx(bytes) {
  const workbook = await new ExcelJS.Workbook().xlsx.load(Buffer.from(bytes));
  return workbook.worksheets.map((sheet) => ({
    name: sheet.name,
    view: sheet.views[0],
    widths: sheet.columns.map(({ width }) => width),
    rows: sheet.getRows(1, sheet.rowCount).map((row) =>
      sheet.columns.map((_, index) => row.getCell(index + 1).value)
    ),
  }));
}
