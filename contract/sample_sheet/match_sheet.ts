import { folderOf, type FoundSheet } from "./find_sheets.ts";
import type { SheetSample } from "./read_sample_sheet.ts";

export interface SheetMatch {
  /** Absent if the sheet gives the name to several samples and nothing tells which this is. */
  listed?: SheetSample;
  /** Several of the sheet's samples have the name, so it cannot stand for one. */
  shared: boolean;
}

/** Finds the sheet's sample for a file. `label` and `number` are those in the file's name. */
export function matchSheet(
  sheets: FoundSheet[],
  path: string,
  label: string,
  number?: number,
): SheetMatch | undefined {
  const above = sheets.filter((found) => path.startsWith(folderOf(found.path)));
  for (const { sheet } of above.length > 0 ? above : sheets) {
    const named = (spell: (text: string) => string): SheetSample[] => {
      const wanted = spell(label);
      return sheet?.samples.filter(({ id, name }) =>
        spell(id) === wanted || name && spell(name) === wanted
      ) ??
        [];
    };
    let found = named(String);
    if (found.length === 0) found = named(asInstrumentSpells);
    if (found.length === 0) continue;
    if (found.length === 1) return { listed: found[0], shared: false };
    // bcl2fastq puts a sample whose name is not its ID into a folder named for the ID.
    const folder = path.split("/").at(-2);
    const listed = found.find(({ id }) => id === folder) ?? found.find((one) => one.number === number);
    return { listed, shared: true };
  }
}

/** A MiSeq writes a hyphen for each space, dot or underscore. */
function asInstrumentSpells(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "-");
}
