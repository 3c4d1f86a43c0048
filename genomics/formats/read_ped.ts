import { LISTS, MAX_LIST_ROWS, plainAnswer } from "../../contract/lists.ts";
import { formatCount } from "./format_count.ts";
import { InputError } from "./input_error.ts";
import type { InputFile } from "./input_file.ts";
import { quote } from "./quote.ts";
import { checkPedigree, impliedParents } from "./read_ped_checks.ts";
import { findHeader, headingMatcher, MAX_TITLE_ROWS, sheetWarnings } from "./table/find_header.ts";
import { loadTable, readTable } from "./table/read_table.ts";
import type { Sheet, TableRow } from "./table/table.ts";

export interface PedMember {
  /** For a parent without a line of their own, that of their first child. */
  line: number;
  family: string;
  individual: string;
  father: string | null;
  mother: string | null;
  sex: "male" | "female" | null;
  /** Null where the status is not known, which is not the same as unaffected. */
  affected: boolean | null;
}

export interface PedFault {
  /** The member's own object. */
  member: PedMember;
  cause: string;
}

export interface Pedigree {
  /** In the file's order. Every parent is among them. */
  members: PedMember[];
  faults: PedFault[];
  warnings: string[];
}

const { columns: COLUMNS } = LISTS.pedigree;
const match = headingMatcher(COLUMNS);
const NOBODY = /^(0|-9|[-.]|NA|N\/A|)$/;
const UNKNOWN = /^((0|-9)([.,]0)?|[-.?]|na|n\/a|u|unknown|other|)$/i;
const SEXES = [["male", "1 m male man muz"], ["female", "2 f w z female woman zena"]] as const;
const STATUSES = [[false, "1 no ne unaffected"], [true, "2 yes ano affected"]] as const;

/**
 * Reads a PED file, or the same columns as CSV or XLSX, and refuses it whole at its first fault.
 * With `samples`, every individual must be one of them.
 */
export async function readPed(
  file: InputFile,
  samples?: readonly string[],
): Promise<Omit<Pedigree, "faults">> {
  const { members, faults, warnings } = parsePed(await loadTable(file), file.name);
  const unknown = members.filter(({ individual }) => samples && !samples.includes(individual))
    .map((member) => ({ member, cause: noSuchSample(member.individual) }));
  const [first] = [...faults, ...unknown].sort((a, b) => a.member.line - b.member.line);
  if (first) throw InputError.at(file.name, first.member.line, first.cause);
  return { members, warnings };
}

function noSuchSample(name: string): string {
  return `There is no sample ${quote(name)}. Correct the name, or leave the person out and write 0 for them.`;
}

/** As `readPed`, with every fault. */
export function parsePed(bytes: Uint8Array, fileName: string): Pedigree {
  const sheets = readTable(bytes, fileName, (cell) => Boolean(match(cell))).map(splitAtSpaces);
  const found = findHeader(sheets, fileName, COLUMNS, 3);
  // In `family sample father mother 1 2`, the words are people.
  const table = found?.header.cells.some((cell) => /^[012]$/.test(cell)) ? undefined : found;
  const missing = table &&
    COLUMNS.find(({ field }) => /^(father|mother)$/.test(field) && !table.places.has(field));
  if (missing) {
    throw InputError.at(fileName, table.header.line, `the column ${missing.heading} is missing. Add it.`);
  }
  const { rows = [], comments = [] } = Object.groupBy(
    (table ?? sheets[0]).rows,
    ({ cells }) => cells[0].startsWith("#") ? "comments" : "rows",
  );
  if (rows.length === 0) throw new InputError(`${fileName} names nobody. Add a line for each person.`);
  if (rows.length > MAX_LIST_ROWS) {
    throw new InputError(
      `${fileName} has over ${formatCount(MAX_LIST_ROWS, "line")}. Split it by family.`,
    );
  }

  const faults: PedFault[] = [];
  const listed = rows.map(({ line, cells }) => {
    if (!table && cells.length < COLUMNS.length) {
      const needed = "PED has six: family, individual, father, mother, sex and affected.";
      throw InputError.at(fileName, line, `the line has ${formatCount(cells.length, "column")}. ${needed}`);
    }
    const values = table ? COLUMNS.map(({ field }) => cells[table.places.get(field) ?? -1] ?? "") : cells;
    return readMember(line, values, faults);
  });
  const implied = impliedParents(listed);
  const members = [...listed, ...implied];
  const warnings = [
    ...table?.warnings ?? sheetWarnings(sheets, sheets[0]),
    ...comments.filter(({ cells }) => cells.filter((cell) => /^([012]|[MF])$/.test(cell)).length >= 2)
      .map(({ line }) => `Line ${line} looks like a person, but starts with # and so is not read.`),
    ...implied.map(({ individual, line }) =>
      `${quote(individual)}, a parent on line ${line}, has no line of their own, and so no known status.`
    ),
  ];
  if (members.some(({ affected }) => affected === false) && !members.some(({ affected }) => affected)) {
    warnings.push("Nobody is affected. In a pedigree, 1 means unaffected and 2 affected.");
  }
  return { members, faults: [...faults, ...checkPedigree(members)], warnings };
}

/** PED's columns may be parted by any white space. Where tabs part all six, a name may hold a space. */
function splitAtSpaces(sheet: Sheet): Sheet {
  const isTable = sheet.name !== undefined ||
    sheet.rows.slice(0, MAX_TITLE_ROWS).some(({ cells }) => cells.filter(match).length >= 3);
  const split = ({ line, cells }: TableRow): TableRow => {
    const words = cells.join(" ").trim().split(/\s+/);
    // Tabs that only line the columns up leave empty cells, but still six words.
    const isAligned = cells.length < COLUMNS.length ||
      cells.length > COLUMNS.length && words.length === COLUMNS.length &&
        cells.slice(0, COLUMNS.length).includes("");
    return { line, cells: cells.length === 1 || isAligned && !isTable ? words : cells };
  };
  return { ...sheet, rows: sheet.rows.map(split) };
}

function readMember(line: number, values: string[], faults: PedFault[]): PedMember {
  const [family, individual, father, mother, sex, affected] = values;
  const member: PedMember = {
    line,
    family,
    individual,
    father: NOBODY.test(father) ? null : father,
    mother: NOBODY.test(mother) ? null : mother,
    sex: decode(sex, SEXES),
    affected: decode(affected, STATUSES),
  };
  const fault = (cause: string): number => faults.push({ member, cause });
  if (NOBODY.test(individual)) fault("The individual has no name. Write the name of their sample.");
  if (member.sex === null && !UNKNOWN.test(sex)) {
    fault(`The sex is ${quote(sex)}. Write 1 for male, 2 for female or 0 if unknown.`);
  }
  if (member.affected === null && !UNKNOWN.test(affected)) {
    fault(`The status is ${quote(affected)}. Write 1 for unaffected, 2 for affected or 0 if unknown.`);
  }
  return member;
}

function decode<Value>(text: string, codes: readonly (readonly [Value, string])[]): Value | null {
  const word = plainAnswer(text).replace(/(?<=\d)[.,]0$/, "");
  return codes.find(([, words]) => words.split(" ").includes(word))?.[0] ?? null;
}
