import { columnLetter } from "../../../genomics/formats/table/table.ts";
import type { CellValue, Table } from "../formats/table.ts";
import { HEADER_STYLE, SPREADSHEET_NAMESPACE, XML_DECLARATION } from "./workbook_parts.ts";

const MAX_CELL_LENGTH = 32_767;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
/** Markup, what XML cannot hold, and text that looks like the format's own `_xHHHH_` escape. */
const NEEDS_ESCAPE = /[&<>\ufffe\uffff]|[^\t\n -\uffff]|_(?=x[0-9A-Fa-f]{4}_)/g;
const MAY_NEED_CARE = /[^ -%'-;=?-~]|_x|^ | $/;

/** One worksheet, with a frozen header that has filter buttons. Text is inline, so nothing has to be kept. */
export async function* sheetXml({ columns, batches }: Table): AsyncIterable<string> {
  const letters = columns.map((_, index) => columnLetter(index));
  const openings = letters.map((column) => `<c r="${column}`);
  const widths = columns.map(({ width }, at) =>
    `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`
  );
  let count = 0;
  const rowXml = (cells: CellValue[], style = ""): string => {
    let xml = `<row r="${++count}">`;
    // Every piece that is added costs, so those that repeat are made once.
    const [number, text] = [`${count}"${style}><v>`, `${count}"${style} t="inlineStr"><is><t>`];
    for (let at = 0; at < cells.length; at++) {
      const value = cells[at];
      if (value === null || value === "") continue;
      if (typeof value === "number") xml += openings[at] + number + value + "</v></c>";
      else if (typeof value === "string" && isPlain(value)) {
        xml += openings[at] + text + value + "</t></is></c>";
      } else xml += `${openings[at]}${count}"${style}${cellBody(value)}</c>`;
    }
    return `${xml}</row>`;
  };

  yield `${XML_DECLARATION}<worksheet xmlns="${SPREADSHEET_NAMESPACE}"><sheetViews><sheetView workbookViewId="0">` +
    `<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>` +
    `<cols>${widths.join("")}</cols><sheetData>${
      rowXml(columns.map(({ label }) => label), ` s="${HEADER_STYLE}"`)
    }`;
  for await (const rows of batches) yield rows.map((cells) => rowXml(cells)).join("");
  yield `</sheetData><autoFilter ref="A1:${letters.at(-1)}${count}"/></worksheet>`;
}

function isPlain(text: string): boolean {
  return text.length <= MAX_CELL_LENGTH && !MAY_NEED_CARE.test(text);
}

function cellBody(value: string | boolean): string {
  if (typeof value === "boolean") return ` t="b"><v>${Number(value)}</v>`;
  const text = fitCell(value).replace(NEEDS_ESCAPE, escapeCharacter);
  return ` t="inlineStr"><is><t${text === text.trim() ? "" : ' xml:space="preserve"'}>${text}</t></is>`;
}

/** The notice comes first, where it is seen. */
function fitCell(text: string): string {
  if (text.length <= MAX_CELL_LENGTH) return text;
  const notice = `[Cut: ${text.length} characters do not fit in a cell. The CSV export has them all.] `;
  return (notice + text).slice(0, MAX_CELL_LENGTH).toWellFormed();
}

function escapeCharacter(character: string): string {
  return ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
}
