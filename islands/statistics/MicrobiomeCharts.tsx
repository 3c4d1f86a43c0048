import type { VNode } from "preact";
import { type Bar, BarChart } from "../../components/charts/BarChart.tsx";
import { Loading } from "../../components/Loading.tsx";
import { useFormat } from "../../components/viewer.ts";
import { ProjectComposition } from "../microbiome/ProjectComposition.tsx";
import { useQuery } from "../shared/use_query.ts";
import { StatusChart } from "./StatusChart.tsx";

export function MicrobiomeCharts({ projectId }: { projectId: number }): VNode {
  const { decimal, percent } = useFormat();
  const { data, error } = useQuery("POST /examinations", { projectId });
  if (!data) return <Loading error={error} />;
  const perSample = (key: "readsAfterAnalysis" | "totalLoss" | "shannon", scale = 1): Bar[] =>
    data.samples.map((sample) => ({ label: sample.sampleName, value: sample[key] && scale * sample[key] }));
  return (
    <div class="statistics">
      <StatusChart samples={data.samples} />
      <BarChart title="Reads after analysis" unit="Reads" bars={perSample("readsAfterAnalysis")} />
      <BarChart
        title="Total loss"
        unit="Share of the input reads (%)"
        print={(value) => percent(value / 100)}
        bars={perSample("totalLoss", 100)}
      />
      <BarChart
        title="Diversity"
        unit="Shannon index (natural logarithm)"
        print={(value) => decimal(value, 2)}
        bars={perSample("shannon")}
      />
      <ProjectComposition projectId={projectId} rank="phylum" />
      <ProjectComposition projectId={projectId} rank="genus" />
    </div>
  );
}
