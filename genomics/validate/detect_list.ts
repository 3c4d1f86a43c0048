import { LIST_KINDS, type ListKind, LISTS } from "../../contract/lists.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { headingMatcher, MAX_TITLE_ROWS } from "../formats/table/find_header.ts";
import { loadTable, readTable } from "../formats/table/read_table.ts";

const SYMBOL = /^[A-Z]([A-Z\d-]|orf){1,14}$/;
const MATCHERS = LIST_KINDS.map((kind) => ({ kind, match: headingMatcher(LISTS[kind].columns) }));

/** Ask it before BED, which a PED with numbers for names resembles. */
export function isPedLine(line: string): boolean {
  return !/^chr\w+\s+\d+\s+\d+\s/i.test(line) &&
    /^[^\s@>]\S*\s+(\S+\s+){3}(-9|[012]|other|unknown)\s+(-9|[012])(\s|$)/.test(line);
}

/** For a text file that is of no other format. */
export async function detectList(file: InputFile): Promise<"list" | "ped" | undefined> {
  if (/\.(ped|fam)$/i.test(file.name)) return "ped";
  try {
    const kind = listKind(await loadTable(file), file.name);
    return kind && (kind === "pedigree" ? "ped" : "list");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader of lists says best what is wrong with one.
    return /\.[ct]sv$/i.test(file.name) ? "list" : undefined;
  }
}

/** The kind that has most of its headings, a key among them, in one row. */
export function listKind(bytes: Uint8Array, fileName: string): ListKind | undefined {
  const rows = readTable(bytes, fileName, (cell) => MATCHERS.some(({ match }) => match(cell)))
    .flatMap(({ rows }) => rows.slice(0, MAX_TITLE_ROWS));
  const scores = MATCHERS.map(({ kind, match }) =>
    rows.map(({ cells }) => cells.map(match).filter((column) => column !== undefined))
      .filter((found) => found.some(({ key }) => key) && found.length >= (LISTS[kind].inProject ? 2 : 1))
      .reduce((most, { length }) => Math.max(most, length), 0)
  );
  if (Math.max(...scores) > 0) return LIST_KINDS[scores.indexOf(Math.max(...scores))];
  // A panel needs no heading. A few of its symbols may have become dates.
  const words = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell.split(/\s+/)));
  const symbols = words.filter((word) => SYMBOL.test(word));
  return symbols.length > 0.7 * words.length && symbols.some((word) => /\d/.test(word)) ? "panel" : undefined;
}
