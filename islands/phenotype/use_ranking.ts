import type { PhenotypeRanks } from "../../contract/api/phenotype.ts";
import { type Query, useQuery } from "../shared/use_query.ts";
import type { Grid } from "../workbench/use_grid.ts";

export const RANK_KEY = "phenotypeRank";

export interface Ranking extends Query<PhenotypeRanks> {
  /** The grid is sorted by phenotype. */
  on: boolean;
}

/** The scores of the rows on screen, while they are sorted by them. */
export function useRanking(sampleIds: number[], grid: Grid): Ranking {
  const on = grid.sort.key === RANK_KEY;
  const callIds = grid.data?.variants.map(({ callId }) => callId);
  return { on, ...useQuery("POST /phenotype_ranks", on && callIds ? { sampleIds, callIds } : null) };
}
