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
    const spelt = (spell: (text: string) => string) => (text?: string): boolean =>
      text !== undefined && spell(text) === spell(label);
    const named = (is: (text?: string) => boolean): SheetSample[] =>
      sheet?.samples.filter(({ id, name }) => is(id) || is(name)) ?? [];
    const isLabel = spelt(named(spelt(String)).length > 0 ? String : asInstrumentSpells);
    const found = named(isLabel);
    if (found.length === 0) continue;
    if (found.length === 1) return { listed: found[0], shared: false };
    // bcl2fastq puts a sample whose name is not its ID into a folder named for the ID.
    const folder = path.split("/").at(-2);
    const listed = found.find(({ id }) => id === folder) ?? found.find((one) => one.number === number);
    // Where IDs count 1, 2, 3, a name can be another row's ID. It is still this sample's own.
    return { listed, shared: found.filter(({ id, name }) => isLabel(name ?? id)).length > 1 };
  }
}

/** A MiSeq writes a hyphen for each space, dot or underscore. */
function asInstrumentSpells(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, "-");
}
