import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { LengthCounts, ScoredSite } from "../../contract/biomarker_results.ts";
import { readCount } from "../../contract/biomarkers.ts";

const PLOT = { left: 36, right: 258, top: 6, bottom: 70 };
const FEWEST_LENGTHS = 9;
const MOST_LABELS = 12;
/** A stray read far from the rest must not squeeze the bars. */
const VISIBLE_SHARE = 0.005;

/** The lengths of one microsatellite in the tumour, beside those in its control. */
export function SiteChart({ site }: { site: ScoredSite }): VNode {
  const { percent, integer } = useFormat();
  const series = { control: shares(site.control), tumour: shares(site.lengths) };
  const visible = [...series.control, ...series.tumour].filter(([, share]) => share >= VISIBLE_SHARE);
  const lengths = axis(visible.map(([length]) => length));
  const top = Math.ceil(4 * Math.max(...visible.map(([, share]) => share))) / 4;
  const slot = (PLOT.right - PLOT.left) / lengths.length;
  const y = (share: number): number => PLOT.bottom - share / top * (PLOT.bottom - PLOT.top);
  const repeat = `(${site.unit})${Math.floor((site.end - site.start + 1) / site.unit.length)}`;
  const words = (length: number): string =>
    `${length} bases: ${percent(series.tumour.get(length) ?? 0, 0)} against ${
      percent(series.control.get(length) ?? 0, 0)
    }`;
  return (
    <figure class="site-chart">
      <figcaption class="row">
        <span class="mono truncate" data-tip={`${integer(readCount(site.lengths))} spanning reads`}>
          {site.contig}:{site.start} {repeat}
        </span>
        <span class="push">
          <Badge tone={site.unstable ? "danger" : "neutral"}>{site.unstable ? "Unstable" : "Stable"}</Badge>
        </span>
      </figcaption>
      <svg viewBox="0 0 260 86" role="img" aria-label={lengths.map(words).join("; ")}>
        {[0, top].map((share) => (
          <g key={share}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(share)} y2={y(share)} />
            <text x={PLOT.left - 4} y={y(share) + 3} text-anchor="end">{percent(share, 0)}</text>
          </g>
        ))}
        {lengths.map((length, index) => (
          <g key={length} transform={`translate(${PLOT.left + (index + 0.5) * slot})`}>
            <title>{words(length)}</title>
            {Object.entries(series).map(([name, values], side) => (
              <rect
                key={name}
                data-series={name}
                x={(side - 1) * 0.4 * slot}
                width={0.4 * slot}
                y={y(values.get(length) ?? 0)}
                height={PLOT.bottom - y(values.get(length) ?? 0)}
              />
            ))}
            {index % Math.ceil(lengths.length / MOST_LABELS) === 0 && (
              <text y={PLOT.bottom + 12} text-anchor="middle">{length}</text>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}

function shares(counts: LengthCounts): Map<number, number> {
  const total = readCount(counts);
  return new Map(Object.entries(counts).map(([length, reads]) => [Number(length), reads / total]));
}

function axis(lengths: number[]): number[] {
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const count = Math.max(most - least + 1, FEWEST_LENGTHS);
  const first = Math.max(0, least - Math.floor((count - (most - least + 1)) / 2));
  return Array.from({ length: count }, (_, index) => first + index);
}
