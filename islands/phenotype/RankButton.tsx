import { Stethoscope } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { MAX_RANKED_SAMPLES } from "../../contract/phenotype.ts";
import { useUrl } from "../shared/url_state.tsx";
import { RANK_KEY } from "./use_ranking.ts";

export function RankButton({ on, sampleCount }: { on: boolean; sampleCount: number }): VNode {
  const url = useUrl();
  return (
    <Button
      variant="plain"
      icon={Stethoscope}
      aria-pressed={on}
      whyNot={!on && sampleCount > MAX_RANKED_SAMPLES &&
        `Open at most ${MAX_RANKED_SAMPLES} samples to rank.`}
      onClick={() => url.set({ sort: on ? undefined : RANK_KEY, page: undefined })}
    >
      Rank by phenotype
    </Button>
  );
}
