import type { GeneSummary } from "../../../contract/evidence.ts";
import type { InputFile } from "../../formats/input_file.ts";
import type { SourceAccount, SourceContext } from "../../reference/source_context.ts";
import { writeSourceMap } from "../../reference/source_map.ts";
import { openTable, type TableRow } from "../../reference/table.ts";

export type Dosage = Pick<GeneSummary, "haploinsufficiency" | "triplosensitivity">;

const SCORES = [0, 1, 2, 3, 30, 40];

export async function compileDosage(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const { at, preamble, rows } = await openTable(file, {
    what: "ClinGen's gene curation list",
    columns: { gene: ["Gene Symbol"], loss: ["Haploinsufficiency Score"], gain: ["Triplosensitivity Score"] },
  });
  const genes = new Map<string, Dosage>();
  for await (const batch of rows) {
    for (const row of batch) {
      genes.set(row.required(at.gene), {
        haploinsufficiency: readScore(row, at.loss),
        triplosensitivity: readScore(row, at.gain),
      });
    }
  }
  await writeSourceMap(dir, "dosage", genes);
  const date = /^#(\d+ \w+), ?(\d{4})/m.exec(preamble.join("\n"));
  return { records: genes.size, release: date?.slice(1).join(" ") };
}

function readScore(row: TableRow, column: number): number | undefined {
  if (row.text(column) === "Not yet evaluated") return undefined;
  const score = row.number(column);
  if (score !== undefined && !SCORES.includes(score)) {
    throw row.error(`${score} is not a ClinGen dosage score.`);
  }
  return score;
}
