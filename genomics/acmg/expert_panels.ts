import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { parseCriterion } from "../../contract/acmg_criteria.ts";
import type { Weighed } from "../../contract/acmg_points.ts";
import { classOfLabel } from "../../contract/classes.ts";
import { publicData } from "../../tests/support/public_data.ts";

/** For tests and benchmarks: the criteria that ClinGen's expert panels found met, with the class that they gave. */
export async function readExpertPanels(): Promise<{ criteria: Weighed[]; class: number }[]> {
  const text = gunzipSync(await Deno.readFile(publicData("annotation/erepo.tsv.gz")));
  const rows = parse<Record<string, string>>(text, { delimiter: "\t", columns: true, relaxQuotes: true });
  return rows.map((row) => ({
    criteria: row["Applied Evidence Codes (Met)"].split(",").filter(Boolean).map((code) =>
      parseCriterion(code)!
    ),
    class: classOfLabel(row.Assertion)!,
  }));
}
