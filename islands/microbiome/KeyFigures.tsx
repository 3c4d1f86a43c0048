import type { VNode } from "preact";
import { useFormat } from "../../components/viewer.ts";
import { ABSENT } from "../../contract/format.ts";
import { ENTEROTYPE_RULE } from "../../contract/microbiome.ts";
import type { MicrobiomeSummary } from "../../contract/microbiome_metrics.ts";

export function KeyFigures(summary: MicrobiomeSummary): VNode {
  const { inputReads, readsAfterAnalysis, totalLoss, sequenceVariants, shannon, fbRatio, enterotype } =
    summary;
  const { integer, decimal, percent } = useFormat();
  const figures = [
    [
      "Reads after analysis",
      integer(readsAfterAnalysis),
      `of ${integer(inputReads)}; ${percent(totalLoss)} lost`,
    ],
    ["Shannon", decimal(shannon, 2), `Sequence variants: ${integer(sequenceVariants)}`],
    [
      "F/B ratio",
      decimal(fbRatio, 2),
      fbRatio === null ? "Undefined: no Bacteroidetes" : "Firmicutes over Bacteroidetes",
    ],
    [
      "Enterotype",
      enterotype ?? ABSENT,
      enterotype ? "By the leading genus; a rule of thumb" : "None of the three genera leads",
      ENTEROTYPE_RULE,
    ],
  ];
  return (
    <dl class="microbiome-figures">
      {figures.map(([label, value, note, tip]) => (
        <div key={label} class="panel" data-tip={tip} tabIndex={tip ? 0 : undefined}>
          <dt class="soft">{label}</dt>
          <dd class="figure">{value}</dd>
          <dd class="faint small">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
