import type { VNode } from "preact";
import type { Column } from "../../components/DataTable.tsx";
import { Meter } from "../../components/Meter.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { Absent } from "../variant-grid/cells.tsx";
import { rankedGene } from "./phenotype_words.ts";
import { RANK_KEY, type Ranking } from "./use_ranking.ts";

/** The score's column, while the grid is sorted by it. */
export function rankColumns(ranking: Ranking): (Column<VariantRow> & { key: typeof RANK_KEY })[] {
  if (!ranking.on) return [];
  return [{
    key: RANK_KEY,
    header: "Phenotype rank",
    tip: "A score of 0 to 100: how well the gene fits the HPO terms, together with the variant's evidence",
    cell: (row) => <RankCell row={row} ranking={ranking} />,
  }];
}

function RankCell({ row, ranking: { data, stale } }: { row: VariantRow; ranking: Ranking }): VNode | null {
  const { integer, percent } = useFormat();
  const rank = data?.ranks.find(({ callId }) => callId === row.callId);
  if (!rank) {
    if (!data || stale) return null;
    return <Absent tip={row.unannotated ? "Not ranked: the call is not annotated" : "Not ranked"} />;
  }
  const gene = rankedGene(row, rank);
  const fit = rank.fit === null ? "fit unknown" : `fit ${percent(rank.fit, 0)}`;
  return (
    <div class="phenotype-score">
      <strong>{integer(Math.round(rank.score))}</strong>
      <Meter
        label={`Gene's ${fit}, variant's evidence ${percent(rank.evidence, 0)}`}
        parts={[{ share: rank.score / 100, tone: "accent" }]}
      />
      <span class="faint small">{gene && gene !== row.gene ? `${gene}: ${fit}` : fit}</span>
    </div>
  );
}
