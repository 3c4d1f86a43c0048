import { askDateOrder, LISTS } from "../../contract/lists.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { diagnose, readGeneWords } from "../formats/table/read_gene_list.ts";
import { readRecords } from "../formats/table/read_records.ts";
import { loadTable } from "../formats/table/read_table.ts";
import type { RecordKind } from "../formats/table/to_form_fields.ts";
import { listKind } from "./detect_list.ts";
import type { Contents } from "./file_report.ts";
import { inspectPed } from "./inspect_ped.ts";

const MAX_TOLD = 20;

interface Remark {
  line: number;
  text: string;
}

/** Checks all of a list that needs no server: not whether its samples, genes or terms exist. */
export async function inspectList(file: InputFile): Promise<Contents> {
  const bytes = await loadTable(file);
  const kind = listKind(bytes, file.name);
  if (!kind) {
    throw new InputError(
      `${file.name} has no header of patients, sample details, a pedigree or a gene panel. Start from a template.`,
    );
  }
  if (kind === "pedigree") return await inspectPed(file);
  return kind === "panel" ? inspectPanel(bytes, file.name) : inspectRecords(bytes, file.name, kind);
}

function inspectRecords(bytes: Uint8Array, name: string, kind: RecordKind): Contents {
  const { records, warnings, ambiguousDate } = readRecords(bytes, name, kind);
  const remarks = (key: "errors" | "warnings"): Remark[] =>
    records.flatMap((record) => record[key].map((text) => ({ line: record.line, text })));
  refuse(name, remarks("errors"));
  if (ambiguousDate) warnings.push(`${askDateOrder(ambiguousDate)} An import will ask.`);
  const columns = LISTS[kind].columns.filter(({ field }) => records.some(({ values }) => field in values))
    .map(({ heading }) => heading);
  return {
    summary: [
      `${formatCount(records.length, "row")} of ${LISTS[kind].title}`,
      `Columns: ${columns.join(", ")}`,
    ],
    facts: { kind, rows: records.length, columns },
    warnings: [...warnings.map((warning) => `${name}: ${warning}`), ...tell(name, remarks("warnings"))],
  };
}

function inspectPanel(bytes: Uint8Array, name: string): Contents {
  const { words, warnings } = readGeneWords(bytes, name);
  const diagnosed = words.map(({ line, text }) => ({ line, ...diagnose(text) }));
  refuse(
    name,
    diagnosed.filter(({ cause }) => cause === "date").map(({ line, message }) => ({ line, text: message })),
  );
  const genes = new Set(words.map(({ text }) => text.toUpperCase())).size;
  return {
    summary: [
      `A gene panel of ${formatCount(genes, "symbol")}, which an import checks against the reference`,
    ],
    facts: { kind: "panel", genes },
    warnings: warnings.map((warning) => `${name}: ${warning}`),
  };
}

function refuse(name: string, errors: Remark[]): void {
  if (errors.length > 0) throw new InputError(tell(name, errors).join("\n"));
}

function tell(name: string, remarks: Remark[]): string[] {
  const more = remarks.length > MAX_TOLD
    ? [`${name} has ${formatCount(remarks.length - MAX_TOLD)} more.`]
    : [];
  return [...remarks.slice(0, MAX_TOLD).map(({ line, text }) => `${name}, line ${line}: ${text}`), ...more];
}
