import type { VNode } from "preact";
import { BarChart } from "../../components/charts/BarChart.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { MicrobiomeResult } from "../../contract/api/microbiome.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { composition, largestShares, UNCLASSIFIED } from "../../contract/composition.ts";
import { describeReads, LOSSES, type Rank, RANKS } from "../../contract/microbiome.ts";
import { STATUS } from "../../contract/statuses.ts";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { KeyFigures } from "./KeyFigures.tsx";
import { PassedTabs } from "./PassedTabs.tsx";
import { ProjectComposition } from "./ProjectComposition.tsx";
import { RankSelect } from "./RankSelect.tsx";
import { TaxonTable } from "./TaxonTable.tsx";

const CHARTED_TAXA = 9;

/** What stands in place of the variants: one sample in full, or several side by side. */
export function MicrobiomeView({ samples }: { samples: Sample[] }): VNode {
  const url = useUrl();
  const rank = RANKS.find((rank) => rank === url.get("rank")) ?? "genus";
  const [{ projectId, sampleId, status }] = samples;
  const isOne = samples.length === 1;
  const { data, error } = useQuery("GET /microbiome", isOne ? { sampleId } : null);
  const sampleIds = samples.map(({ sampleId }) => sampleId);
  return (
    <div class="microbiome">
      {isOne && !data && <Loading error={error} />}
      {data && <KeyFigures {...data.summary} />}
      {isOne && status === STATUS.microbiomePassed && <PassedTabs sample={samples[0]} />}
      <Panel
        title="Composition"
        padded
        tools={<RankSelect value={rank} onChange={(rank) => url.set({ rank })} />}
      >
        <div class="microbiome-charts">
          {data && <SampleComposition result={data} rank={rank} />}
          <ProjectComposition
            projectId={projectId}
            rank={rank}
            {...isOne ? { marked: sampleId } : { only: sampleIds }}
          />
        </div>
      </Panel>
      {data && (
        <div class="microbiome-details">
          <TaxonTable sample={samples[0]} result={data} rank={rank} />
          <ReadFates {...data} />
        </div>
      )}
    </div>
  );
}

function SampleComposition({ result, rank }: { result: MicrobiomeResult; rank: Rank }): VNode {
  const { percent } = useFormat();
  return (
    <BarChart
      title={`This sample, by ${rank}`}
      unit="Share of the reads kept (%)"
      print={(value) => percent(value / 100)}
      bars={largestShares(composition(result.taxa, rank), CHARTED_TAXA).map(({ name, fraction }) => ({
        label: name,
        value: 100 * fraction,
        tone: name.startsWith(UNCLASSIFIED) ? "neutral" : "accent",
      }))}
    />
  );
}

function ReadFates({ losses, summary, reads, reference }: MicrobiomeResult): VNode {
  const { integer, percent } = useFormat();
  const share = (count: number): string => `${integer(count)} (${percent(count / summary.inputReads)})`;
  return (
    <Panel title="Reads lost" padded>
      <Facts facts={Object.fromEntries(losses.map(({ reason, reads }) => [LOSSES[reason], share(reads)]))} />
      <p class="faint small">{describeReads(reads)}. Names are from {reference.taxonomy}.</p>
    </Panel>
  );
}
