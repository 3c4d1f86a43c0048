import type { Predictor } from "../../../contract/evidence.ts";
import { predictionOf, PREDICTOR_COLUMNS, type PredictorColumns } from "./predictor_columns.ts";

export type Scores = Pick<Predictor, "score" | "rankScore" | "rawPrediction">;

const CONCERN = { tolerated: 1, uncertain: 2, damaging: 3 };

/** The payload of one dbNSFP row, from one entry for each of `PREDICTOR_COLUMNS`. */
export function predictorsPayload(all: (Scores | undefined)[]): string {
  return all.map((s) => s ? `${s.score ?? ""},${s.rankScore ?? ""},${s.rawPrediction ?? ""}` : "").join("\t");
}

/** The predictors of one allele. It has several rows where it changes different amino acids. */
export function parsePredictors(payloads: string[]): Predictor[] {
  const rows = payloads.map((payload) => payload.split("\t"));
  const predictors: Predictor[] = [];
  for (const [index, columns] of PREDICTOR_COLUMNS.entries()) {
    const candidates: Scores[] = [];
    for (const row of rows) if (row[index]) candidates.push(parseScores(row[index]));
    const worst = mostDamaging(columns, candidates);
    if (!worst) continue;
    const { score, rankScore, rawPrediction } = worst;
    const prediction = predictionOf(columns, rawPrediction, score);
    predictors.push({
      name: columns.name,
      group: columns.group,
      score,
      rankScore,
      rawPrediction,
      prediction,
    });
  }
  return predictors;
}

/** The prediction decides before the score, since MutationTaster scores its confidence either way. */
export function mostDamaging(columns: PredictorColumns, candidates: Scores[]): Scores | undefined {
  if (candidates.length < 2) return candidates[0];
  const concern = ({ rawPrediction, score }: Scores): number => {
    const prediction = predictionOf(columns, rawPrediction, score);
    return prediction ? CONCERN[prediction] : 0;
  };
  const damage = ({ score }: Scores): number =>
    score === undefined ? -Infinity : columns.inverted ? -score : score;
  return candidates.reduce((worst, next) =>
    (concern(next) - concern(worst) || damage(next) - damage(worst)) > 0 ? next : worst
  );
}

function parseScores(text: string): Scores {
  const [first, last] = [text.indexOf(","), text.lastIndexOf(",")];
  const [score, rankScore, rawPrediction] = [
    text.slice(0, first),
    text.slice(first + 1, last),
    text.slice(last + 1),
  ];
  return {
    score: score ? Number(score) : undefined,
    rankScore: rankScore ? Number(rankScore) : undefined,
    rawPrediction: rawPrediction || undefined,
  };
}
