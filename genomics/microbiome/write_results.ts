import { LOSSES, RANKS } from "../../contract/microbiome.ts";
import type { MicrobiomeMetrics } from "../../contract/microbiome_metrics.ts";
import { METRICS } from "../pipeline/layout.ts";
import type { ClassifiedVariant } from "./classify.ts";
import { READ_COUNTS, SEQUENCE_TABLE, SEQUENCES, TAXON_TABLE } from "./layout.ts";

type Cell = string | number | null;

export async function writeResults(
  folder: string,
  metrics: MicrobiomeMetrics,
  variants: ClassifiedVariant[],
): Promise<void> {
  const { inputReads, readsAfterAnalysis } = metrics.summary;
  const fraction = (reads: number, of = readsAfterAnalysis): string => (reads / of).toFixed(6);
  const id = (index: number): string => `ASV${index + 1}`;
  const files = {
    [SEQUENCES]: variants.map(({ bases, reads }, index) => `>${id(index)};size=${reads}\n${bases}\n`).join(
      "",
    ),
    [SEQUENCE_TABLE]: csv([
      ["id", "reads", "fraction", ...RANKS, "confidence", "sequence"],
      ...variants.map((
        { reads, lineage, confidence, bases },
        index,
      ) => [id(index), reads, fraction(reads), ...lineage, confidence, bases]),
    ]),
    [TAXON_TABLE]: csv([
      [...RANKS, "reads", "fraction"],
      ...metrics.taxa.map(({ lineage, reads }) => [...lineage, reads, fraction(reads)]),
    ]),
    [READ_COUNTS]: csv([
      ["fate", "reads", "fraction"],
      ...[
        ["Input", inputReads] as const,
        ...metrics.losses.map(({ reason, reads }) => [LOSSES[reason], reads] as const),
        ["Kept", readsAfterAnalysis] as const,
      ].map(([fate, reads]) => [fate, reads, fraction(reads, inputReads)]),
    ]),
    [METRICS]: `${JSON.stringify(metrics, null, 2)}\n`,
  };
  for (const [name, text] of Object.entries(files)) await Deno.writeTextFile(`${folder}/${name}`, text);
}

/** No cell holds a quote: the taxonomy's names have lost theirs. */
function csv(rows: Cell[][]): string {
  const cell = (value: Cell): string => String(value).includes(",") ? `"${value}"` : String(value ?? "");
  return rows.map((row) => `${row.map(cell).join()}\n`).join("");
}
