import type { VariantRow } from "../../contract/api/variants.ts";
import type { Predictor } from "../../contract/evidence.ts";

/** How the predictors vote. It orders a grid, and is no evidence by itself: the predictors are not independent. */
export function predictorSummary(
  predictors: Predictor[] = [],
): Pick<VariantRow, "predictor" | "predictorCategory" | "meanRankScore"> {
  const votes = predictors.filter(({ prediction }) => prediction !== undefined);
  const damaging = votes.filter(({ prediction }) => prediction === "damaging").length;
  const ranks = predictors.flatMap(({ rankScore }) => rankScore ?? []);
  const meanRank = ranks.reduce((sum, rank) => sum + rank, 0) / ranks.length;
  return {
    predictor: votes.length > 0 ? `${damaging}/${votes.length}` : null,
    predictorCategory: votes.length > 0 ? Math.min(5, Math.floor(5 * damaging / votes.length) + 1) : null,
    meanRankScore: ranks.length > 0 ? Number(meanRank.toFixed(3)) : null,
  };
}
