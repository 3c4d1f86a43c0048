import { Check, X } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { PercentColumns } from "../../components/charts/PercentColumns.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { PicardFigures, SampleQuality } from "../../contract/api/quality.ts";
import { judgeFigures, PICARD_FIGURES, printFigure } from "../../contract/quality_labels.ts";

type Props = SampleQuality & { reads: NonNullable<SampleQuality["reads"]> };

const NOISE_FIGURES = [
  { key: "errorRate", label: "Wrong bases", tip: "Left after overlapping mates have been compared" },
  { key: "damageRate", label: "C>T and G>A", tip: "At C and G. Formalin and age raise it" },
  {
    key: "detectionLimit",
    label: "Detection limit (VAF)",
    tip: "A typical SNV passes 19 times in 20 from here. At low depth, and for C>T, the limit is higher",
  },
] as const;

export function Overview({ reads, checks, depthChart, hybridMetrics, ampliconMetrics, noise }: Props): VNode {
  const format = useFormat();
  const [picard] = [...hybridMetrics, ...ampliconMetrics];
  return (
    <div class="stack loose">
      <div class="quality-top">
        <div class="stack loose">
          <table class="figures">
            <caption>Against the workflow's thresholds</caption>
            <tbody>
              {judgeFigures(reads, checks, format).map(({ key, label, tip, text, limit, passed }) => (
                <tr key={key}>
                  <th scope="row" data-tip={tip}>{label}</th>
                  <td>{text}</td>
                  <td class="faint">{limit}</td>
                  <td>{limit && <Outcome passed={passed} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {noise && (
            <table class="figures">
              <caption>Errors in this sample</caption>
              <tbody>
                {NOISE_FIGURES.map(({ key, label, tip }) => (
                  <tr key={key}>
                    <th scope="row" data-tip={tip}>{label}</th>
                    <td>{format.percent(noise[key], 2)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
        <div class="stack">
          <PercentColumns
            title="Bases in target region [%]"
            axis="Coverage, at least"
            columns={depthChart.map(({ threshold, percent }) => ({ label: `${threshold}×`, percent }))}
          />
          <p class="faint small">
            The thresholds are held against depth as the caller sees it: mapping quality ≥{" "}
            {reads.minMappingQuality}, base quality ≥{" "}
            {reads.minBaseQuality}. The chart and the figures below are Picard's{" "}
            {hybridMetrics.length > 0 ? "hybrid-selection" : "amplicon"}{" "}
            metrics, which have cut-offs of their own.
          </p>
        </div>
      </div>
      <div class="quality-picard">
        {Object.entries(PICARD_FIGURES).map(([heading, figures]) => (
          <table key={heading} class="figures">
            <caption>{heading}</caption>
            <tbody>
              {Object.entries(figures).map(([key, { label, unit, tip }]) => (
                <tr key={key}>
                  <th scope="row" data-tip={tip}>{label}</th>
                  <td>{printFigure(picard[key as keyof PicardFigures], unit, format)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </div>
  );
}

function Outcome({ passed }: { passed?: boolean }): VNode {
  if (passed === undefined) return <Badge>Not measured</Badge>;
  return passed
    ? <Badge tone="success" icon={Check}>Passed</Badge>
    : <Badge tone="danger" icon={X}>Failed</Badge>;
}
