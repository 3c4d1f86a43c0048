import { InputError } from "../../formats/input_error.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { quote } from "../../formats/quote.ts";
import { BASES } from "../../formats/vcf/alt_kind.ts";
import { assemblyNamed } from "../../formats/vcf/assemblies.ts";
import { openTable, type Table, type TableRow } from "../../reference/table.ts";
import type { SiteSource, SourceAllele } from "../sites/compile_sites.ts";
import { PREDICTOR_COLUMNS, type PredictorColumns } from "./predictor_columns.ts";
import { mostDamaging, predictorsPayload, type Scores } from "./predictors.ts";

interface FoundColumns {
  columns: PredictorColumns;
  score: number;
  rankScore: number;
  prediction: number;
}

const UNMAPPED = { setAside: "without a position on this build" };

/** Reads a dbNSFP variant table by its column names, so that any 4.x release, or a cut of one, will do. */
export async function readDbnsfp(file: InputFile, assembly: string): Promise<SiteSource> {
  const older = assemblyNamed(assembly)?.name === "GRCh37";
  const table = await openTable(file, {
    what: "a dbNSFP variant table",
    columns: {
      contig: [older ? "hg19_chr" : "chr"],
      position: [older ? "hg19_pos(1-based)" : "pos(1-based)"],
      ref: ["ref"],
      alt: ["alt"],
    },
  });
  const found = PREDICTOR_COLUMNS.map((columns) => ({
    columns,
    score: table.optional(columns.score),
    rankScore: table.optional(columns.rankScore),
    prediction: table.optional(columns.prediction),
  }));
  if (found.every(({ score, prediction }) => score < 0 && prediction < 0)) {
    throw new InputError(
      `${file.name} has no predictor's column, such as REVEL_score. Is it the right file?`,
    );
  }
  return { alleles: readAlleles(table, found), release: /(?<=dbNSFP)\d+(\.\d+)+[ac]?/i.exec(file.name)?.[0] };
}

async function* readAlleles(
  table: Table<"contig" | "position" | "ref" | "alt">,
  found: FoundColumns[],
): AsyncGenerator<SourceAllele[]> {
  const { at } = table;
  for await (const rows of table.rows) {
    yield rows.map((row) => {
      if (row.text(at.position) === undefined) return UNMAPPED;
      const position = row.number(at.position)!;
      if (!Number.isInteger(position) || position < 1) throw row.error(`${position} is not a position.`);
      const payload = predictorsPayload(found.map((columns) => readScores(row, columns)));
      return {
        contig: row.required(at.contig),
        position,
        ref: bases(row, at.ref),
        alt: bases(row, at.alt),
        payload,
      };
    });
  }
}

function bases(row: TableRow, column: number): string {
  const text = row.required(column);
  if (!BASES.test(text)) throw row.error(`${quote(text)} is not a base.`);
  return text.toUpperCase();
}

/** A score and its prediction have one value for each transcript, joined by `;`. The rank has one in all. */
function readScores(row: TableRow, found: FoundColumns): Scores | undefined {
  const scores = row.numbers(found.score);
  const codes =
    row.text(found.prediction)?.split(";").map((code) => /^[A-Za-z]+$/.test(code) ? code : undefined) ?? [];
  const ranks = row.numbers(found.rankScore).filter((rank) => rank !== undefined);
  const rankScore = ranks.length === 0 ? undefined : Math.max(...ranks);
  const candidates: Scores[] = [];
  for (let index = 0; index < Math.max(scores.length, codes.length); index++) {
    const score = scores[scores.length === 1 ? 0 : index];
    const rawPrediction = codes[codes.length === 1 ? 0 : index];
    if (score !== undefined || rawPrediction !== undefined) {
      candidates.push({ score, rankScore, rawPrediction });
    }
  }
  return mostDamaging(found.columns, candidates);
}
