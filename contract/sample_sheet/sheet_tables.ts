/** A fault in a sample sheet. Its message names the file, the line, the cause and the fix. */
export class SheetError extends Error {
  override name = "SheetError";

  static at(file: string, line: number, cause: string): SheetError {
    return new SheetError(`${file}, line ${line}: ${cause}`);
  }
}

export interface SheetLine {
  number: number;
  text: string;
}

export interface SheetRow {
  line: number;
  /** By column title, in lower case and without spaces or underscores. */
  cells: Map<string, string>;
}

const DELIMITERS = [",", ";", "\t", "|"];
const SECTION = /^[\s,;"']*\[([\w -]{1,60})\](?:[\s,;|"']|$)/;
const PADDING = /[\s,;|]/;
const MAX_CELL_LINES = 20;

/** The name of the section that a line opens, in lower case. */
export function sectionOf(line: string): string | undefined {
  return SECTION.exec(line.slice(0, 200))?.[1].trim().toLowerCase();
}

/** Each section's lines, with the one that opens it first. What comes before any section is under "". */
export function splitSections(text: string): Map<string, SheetLine[][]> {
  let lines: SheetLine[] = [{ number: 0, text: "" }];
  const sections = new Map([["", [lines]]]);
  for (const [index, written] of text.split(/\r\n|\r|\n/).entries()) {
    const line = { number: index + 1, text: unpadded(written) };
    const name = sectionOf(line.text);
    if (name !== undefined) {
      if (!sections.has(name)) sections.set(name, []);
      sections.get(name)!.push(lines = [line]);
    } else if (/[^\s,;|"`]/.test(line.text) && !/^"?#/.test(line.text)) lines.push(line);
  }
  return sections;
}

/** The rows under the titles that include Sample_ID, or nothing if there are no such titles. */
export function readTable(file: string, lines: SheetLine[]): SheetRow[] | undefined {
  for (const [at, { text, number }] of lines.entries()) {
    for (const delimiter of /sample.?id/i.test(text) ? DELIMITERS : []) {
      const titles = splitRow(text, delimiter)?.map((title) => title.toLowerCase().replace(/[\s_-]/g, ""));
      if (!titles) throw SheetError.at(file, number, "a title has a line break or an open quote. Remove it.");
      if (!titles.includes("sampleid")) continue;
      const twice = ["sampleid", "samplename", "sampleproject", "lane"]
        .find((title) => titles.indexOf(title) !== titles.lastIndexOf(title));
      if (twice) throw SheetError.at(file, number, `two columns are titled ${twice}. Remove one.`);
      return readRows(file, lines.slice(at + 1), titles, delimiter);
    }
  }
}

function readRows(file: string, lines: SheetLine[], titles: string[], delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  for (let at = 0; at < lines.length; at++) {
    let { number: line, text } = lines[at];
    let cells = splitRow(text, delimiter);
    for (const first = at; !cells; cells = splitRow(text += ` ${lines[at].text}`, delimiter)) {
      if (++at === lines.length || at - first > MAX_CELL_LINES) {
        throw SheetError.at(file, line, "a quote is never closed. Close it, or remove it.");
      }
    }
    if (cells.slice(titles.length).some((cell) => cell !== "")) {
      const cause = `the row has ${cells.length} cells, but there are ${titles.length} columns.`;
      throw SheetError.at(
        file,
        line,
        `${cause} Put a cell that holds ${JSON.stringify(delimiter)} in quotes.`,
      );
    }
    rows.push({ line, cells: new Map(cells.map((cell, column) => [titles[column], cell])) });
  }
  return rows;
}

function splitRow(text: string, delimiter: string): string[] | undefined {
  const cells = splitCells(text, delimiter);
  // Excel opens a file of another locale as one column, and saves each row as one quoted cell.
  return cells?.length === 1 && cells[0].includes(delimiter) ? splitCells(cells[0], delimiter) : cells;
}

/** Nothing if the text ends inside quotes. */
function splitCells(text: string, delimiter: string): string[] | undefined {
  const cells: string[] = [];
  let cell = "";
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted && character === '"') {
      quoted = text[at + 1] === '"';
      if (quoted) cell += text[++at];
    } else if (quoted) cell += character;
    else if (character === '"' && cell === "") quoted = true;
    else if (character === delimiter) {
      cells.push(cell);
      cell = "";
    } else if (cell !== "" || character !== " ") cell += character;
  }
  return quoted ? undefined : [...cells, cell].map((one) => one.trim().normalize("NFC"));
}

/** A loop, since a pattern anchored at the end takes quadratic time on a long run of commas. */
function unpadded(line: string): string {
  let end = line.length;
  while (end > 0 && PADDING.test(line[end - 1])) end--;
  return line.slice(0, end);
}
