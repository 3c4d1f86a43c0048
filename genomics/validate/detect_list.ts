import { LIST_KINDS, type ListKind, LISTS } from "../../contract/lists.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { headingMatcher, MAX_TITLE_ROWS } from "../formats/table/find_header.ts";
import { isWorkbook, loadTable, readTable } from "../formats/table/read_table.ts";

const MATCHERS = LIST_KINDS.map((kind) => ({ kind, match: headingMatcher(LISTS[kind].columns) }));
const PED_LINE = /^(\S+\s+){4}(-9|[012]|other|unknown)\s+(-9|[012])(\s|$)/;

/**
 * Whether a file is a list or a PED. Ask it after the formats that have a header of their own, and before BED,
 * which a PED with numbers for names resembles. A workbook always counts, so that its reader can say what is wrong.
 */
export async function detectList(file: InputFile): Promise<"list" | "ped" | undefined> {
  if (await isWorkbook(file)) return "list";
  try {
    const bytes = await loadTable(file);
    const kind = listKind(bytes, file.name);
    if (kind) return kind === "pedigree" ? "ped" : "list";
    const lines = readTable(bytes, file.name, () => false)[0].rows.map(({ cells }) => cells.join(" "));
    const first = lines.find((line) => !line.startsWith("#")) ?? "";
    return PED_LINE.test(first) || /\.(ped|fam)$/i.test(file.name) ? "ped" : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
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
  return Math.max(...scores) > 0 ? LIST_KINDS[scores.indexOf(Math.max(...scores))] : undefined;
}
