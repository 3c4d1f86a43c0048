import type { VNode } from "preact";
import { Select } from "../../components/fields.tsx";
import { type Rank, rankLabel, RANKS } from "../../contract/microbiome.ts";

const OPTIONS = RANKS.map((rank) => ({ value: rank, label: rankLabel(rank) }));

export function RankSelect(choice: { value: Rank; onChange: (rank: Rank) => void }): VNode {
  return <Select label="Rank" options={OPTIONS} {...choice} />;
}
