import type { VariantRow } from "../../contract/api/variant_row.ts";
import { callFlags } from "../../contract/call_flags.ts";
import type { ExportColumn } from "../../contract/export_columns.ts";
import { describeMarks, describeMember } from "../../contract/family_analysis.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import type { CellValue, Table } from "./formats/table.ts";

type Field = ExportColumn["field"];
type Reader = (row: VariantRow) => CellValue;

export const SELECTION_WORDS: Record<number, string> = {
  [SELECTION_STATE.preselected]: "Preselected",
  [SELECTION_STATE.signedOut]: "Signed out",
};

/** The fields that do not go into a cell as they are. */
const READERS = {
  selectionState: (row) => SELECTION_WORDS[row.selectionState] ?? null,
  consequence: (row) => row.consequences.join("&") || row.consequence,
  filterCodes: ({ filterCodes }) => filterCodes && (filterCodes.join(";") || "PASS"),
  gnomadDoubtful: (row) => row.gnomadDoubtful || null,
  clinvarConditions: (row) => row.clinvarConditions.join("; "),
  geneConsequences: (row) =>
    row.geneConsequences.map(({ gene, consequence }) => `${gene}: ${consequence}`).join("; "),
  familyMarks: ({ family }) => family && describeMarks(family).join("; "),
  family: ({ family }) => family && family.relatives.map(describeMember).join("; "),
  flags: (row) => callFlags(row).join("; "),
} satisfies Partial<Record<Field, Reader>>;

export function variantTable(batches: AsyncIterable<VariantRow[]>, columns: ExportColumn[]): Table {
  const readers = columns.map(({ field }): Reader => hasReader(field) ? READERS[field] : (row) => row[field]);
  async function* cells(): AsyncIterable<CellValue[][]> {
    for await (const rows of batches) yield rows.map((row) => readers.map((read) => read(row)));
  }
  return { columns, batches: cells() };
}

function hasReader(field: Field): field is keyof typeof READERS {
  return field in READERS;
}
