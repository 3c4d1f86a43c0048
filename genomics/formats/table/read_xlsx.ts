import { InputError } from "../input_error.ts";
import { damagedWorkbook, openZip } from "./open_zip.ts";
import { readSheet, richText, type Workbook } from "./read_sheet.ts";
import { CellBudget, type Sheet, TABLE_LIMITS } from "./table.ts";
import { readNumberFormats } from "./xlsx_numbers.ts";
import { attribute, elements, firstElement, type XmlElement } from "./xml_elements.ts";

const MAX_PARTS = 10_000;

/**
 * The visible sheets of a workbook. Not through exceljs, which builds an object for every cell of a merged or
 * validated range, so that a file of 2 kB can take all memory.
 */
export function readXlsx(bytes: Uint8Array, fileName: string): Sheet[] {
  try {
    return readSheets(openZip(bytes, fileName), fileName);
  } catch (error) {
    throw error instanceof SyntaxError ? damagedWorkbook(fileName) : error;
  }
}

function readSheets(part: (path: string) => string | undefined, fileName: string): Sheet[] {
  const book = part("xl/workbook.xml");
  if (book === undefined) {
    throw new InputError(
      `${fileName} is an archive or another kind of document. Save the list as XLSX or CSV.`,
    );
  }
  const links = elements(part("xl/_rels/workbook.xml.rels") ?? "", "Relationship").take(MAX_PARTS).toArray();
  const byId = new Map(links.map((link) => [attribute(link, "Id"), link]));
  const follow = (link?: XmlElement): string | undefined =>
    link && part(`xl/${attribute(link, "Target")?.replace(/^\/xl\//, "")}`);
  const ofType = (type: string): string =>
    follow(links.find((link) => attribute(link, "Type")?.endsWith(`/${type}`))) ?? "";

  const settings = firstElement(book, "workbookPr");
  const workbook: Workbook = {
    strings: elements(ofType("sharedStrings"), "si").take(TABLE_LIMITS.cells).map(richText).toArray(),
    formats: readNumberFormats(ofType("styles")),
    from1904: ["1", "true"].includes((settings && attribute(settings, "date1904")) ?? ""),
    budget: new CellBudget(fileName),
  };
  return elements(book, "sheet").filter((sheet) => (attribute(sheet, "state") ?? "visible") === "visible")
    .map((sheet) => {
      const xml = follow(byId.get(attribute(sheet, "id")));
      if (xml === undefined) throw damagedWorkbook(fileName);
      return { name: attribute(sheet, "name"), ...readSheet(xml, workbook) };
    }).toArray();
}
