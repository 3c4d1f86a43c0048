import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import { leftOutWords, termName, whoseTerms } from "./phenotype_words.ts";
import type { Ranking } from "./use_ranking.ts";

/** What the grid is ranked by, or why it is not. */
export function RankNotices({ ranking: { data, error } }: { ranking: Ranking }): VNode {
  if (error) return <Notice tone="danger">The phenotype scores cannot be loaded. {error}</Notice>;
  const samples = data?.samples ?? [];
  const lines = Map.groupBy(samples, (sample) =>
    [
      sample.reason
        ? `Not ranked by phenotype. ${sample.reason}`
        : `Ranked by ${whoseTerms(sample)}: ${sample.terms.map(termName).join(", ")}.`,
      leftOutWords(sample),
    ].join(" "));
  return (
    <>
      {[...lines].map(([line, alike]) => (
        <Notice key={line} tone={alike[0].reason || alike[0].unknownTerms.length > 0 ? "warning" : "info"}>
          {samples.length > 1 && `${
            alike.map(({ sampleName }) => sampleName).join(", ")
          }: `}
          {line}
        </Notice>
      ))}
    </>
  );
}
