import type { VNode } from "preact";
import { type Bar, BarChart } from "../../components/charts/BarChart.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { ProjectStatistics } from "../../contract/api/statistics.ts";
import { classLabel, clinvarLabel } from "../../contract/classes.ts";
import { printLimit } from "../../contract/quality_labels.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { SyntheticBadge } from "../projects/SyntheticBadge.tsx";
import { useQuery } from "../shared/use_query.ts";
import { classTone, IMPACT_TONES } from "../variant-grid/variant_words.ts";
import { MicrobiomeCharts } from "./MicrobiomeCharts.tsx";
import { StatusChart } from "./StatusChart.tsx";

export default function StatisticsDialog(
  { project, onClose }: { project: Project; onClose: () => void },
): VNode {
  const Charts = project.analysisType === ANALYSIS_TYPE.microbiome ? MicrobiomeCharts : VariantCharts;
  return (
    <Dialog
      title="Project statistics"
      subtitle={<span class="row">{project.name} {project.synthetic && <SyntheticBadge />}</span>}
      size="huge"
      onClose={onClose}
    >
      <Charts projectId={project.projectId} />
    </Dialog>
  );
}

function VariantCharts({ projectId }: { projectId: number }): VNode {
  const { data, error } = useQuery("GET /project_statistics", { projectId });
  if (!data) return <Loading error={error} />;
  return (
    <div class="statistics">
      <SampleCharts {...data} />
      {data.calls > 0
        ? <CallCharts {...data} />
        : <Notice>Variants are charted once a sample has calls.</Notice>}
    </div>
  );
}

function SampleCharts({ samples, minMeanDepth }: ProjectStatistics): VNode {
  const format = useFormat();
  const perSample = (key: "totalReads" | "meanDepth" | "variantCount"): Bar[] =>
    samples.map((sample) => ({ label: sample.sampleName, value: sample[key] }));
  const has = (key: "totalReads" | "variantCount"): boolean => samples.some((sample) => sample[key] !== null);
  return (
    <>
      <StatusChart samples={samples} />
      {has("variantCount") && (
        <BarChart title="Variants per sample" unit="Calls" bars={perSample("variantCount")} />
      )}
      {has("totalReads") && (
        <>
          <BarChart title="Reads per sample" unit="Reads" bars={perSample("totalReads")} />
          <BarChart
            title="Mean depth per sample"
            unit="Depth over the targets (×)"
            print={(value) => `${format.decimal(value)}×`}
            limit={minMeanDepth}
            note={minMeanDepth !== null &&
              `The dashed line is the threshold, ${printLimit("minMeanDepth", minMeanDepth, format)}.`}
            bars={perSample("meanDepth").map((bar) => ({
              ...bar,
              tone: bar.value! < (minMeanDepth ?? 0) ? "danger" : "accent",
            }))}
          />
        </>
      )}
    </>
  );
}

function CallCharts(statistics: ProjectStatistics): VNode {
  const { calls, variantTypes, impacts, clinvar, clinvarChecked, labClasses, disputed } = statistics;
  const { integer } = useFormat();
  const total = (groups: { count: number }[]): number => groups.reduce((sum, { count }) => sum + count, 0);
  const rest = (words: string, count: number): string => count > 0 ? `${words}: ${integer(count)}. ` : "";
  return (
    <>
      <BarChart
        title="Variant types"
        unit="Calls"
        note={`All calls, unfiltered: ${integer(calls)}. A variant in two samples counts twice.`}
        bars={variantTypes.map(({ value, count }) => ({ label: capitalised(value), value: count }))}
      />
      <BarChart
        title="Impacts"
        unit="Calls"
        note={`On the transcript that the grid shows. ${rest("Not annotated", calls - total(impacts))}`}
        bars={impacts.map(({ value, count }) => ({
          label: capitalised(value.toLowerCase()),
          value: count,
          tone: IMPACT_TONES[value],
        }))}
      />
      <BarChart
        title="ClinVar"
        unit="Calls"
        note={clinvarChecked === 0
          ? "Not looked up: ClinVar was not installed, or the calls lie outside the reference."
          : rest("Not in ClinVar", clinvarChecked - total(clinvar)) +
            rest("Not looked up", calls - clinvarChecked)}
        bars={clinvar.map(({ value, count }) => ({
          label: clinvarLabel(value),
          value: clinvarChecked > 0 ? count : null,
          tone: classTone(value),
        }))}
      />
      <BarChart
        title="The laboratory's classes"
        unit="Calls"
        note={rest("Not classified", calls - total(labClasses) - disputed)}
        bars={[
          ...labClasses.map(({ value, count }) => ({
            label: classLabel(value),
            value: count,
            tone: classTone(value),
          })),
          { label: "A and B differ", value: disputed, tone: "neutral" },
        ]}
      />
    </>
  );
}

function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
