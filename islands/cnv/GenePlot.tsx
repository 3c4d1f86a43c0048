import type { VNode } from "preact";
import { useFormat } from "../../components/viewer.ts";
import type { CnvPlot, CnvPlotPoint } from "../../contract/cnv.ts";
import type { Format } from "../../contract/format.ts";

const [TOP, HEIGHT] = [10, 190];
const BASE = TOP + HEIGHT;
const MOST_LABELS = 24;
const GUIDES = [0.5, 1.5];

/** Each target's read ratio, with the band that the normal copy number gives, in the transcript's direction. */
export function GenePlot(
  { plot: { gene, transcript, strand, contig, points: inGenome } }: { plot: CnvPlot },
): VNode {
  const format = useFormat();
  const points = strand < 0 ? inGenome.toReversed() : inGenome;
  const ticks = ratioTicks(points);
  const top = ticks.at(-1)!;
  const y = (ratio: number): number => BASE - HEIGHT * Math.min(ratio, top) / top;
  const x = (slots: number): string => `${100 * slots / points.length}%`;
  const labelEvery = Math.ceil(points.length / MOST_LABELS);
  const title = `${gene}${transcript ? ` (${transcript})` : ""}`;
  const spoken = points.map((point) => `${targetName(point)}: ${format.decimal(point.readRatio, 2)}`).join(
    ", ",
  );
  return (
    <figure class="chart gene-plot" aria-label={`Read depth of ${gene}`}>
      <div class="row wrap">
        <h3>{title}</h3>
        <ul class="plain-list row push soft small legend">
          <li data-mark="band">99% of ratios at the normal copy number</li>
          <li data-mark="deletion">Deletion</li>
          <li data-mark="duplication">Duplication</li>
          <li data-mark="unassessed">Not assessed</li>
        </ul>
      </div>
      <svg height={BASE + 38} role="img" aria-label={spoken}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line class={tick === 0 ? "axis" : "grid"} x2="100%" y1={y(tick)} y2={y(tick)} />
            <text class="tick" x={-6} y={y(tick) + 4}>{format.decimal(tick)}</text>
          </g>
        ))}
        {GUIDES.map((ratio) => <line key={ratio} class="guide" x2="100%" y1={y(ratio)} y2={y(ratio)} />)}
        <text transform={`translate(-40 ${TOP + HEIGHT / 2}) rotate(-90)`}>Reads observed / expected</text>
        {points.map((point, index) => (
          <g key={point.start} data-tip={describe(point, contig, format)}>
            <rect class="slot" x={x(index)} width={x(1)} y={TOP} height={HEIGHT} />
            {point.low !== null && point.high !== null && (
              <rect
                class="band"
                x={x(index + 0.04)}
                width={x(0.92)}
                y={y(point.high)}
                height={y(point.low) - y(point.high)}
              />
            )}
            <svg x={x(index + 0.5)} y={y(point.readRatio ?? 0)}>
              <Mark point={point} />
            </svg>
            {index % labelEvery === 0 && <text x={x(index + 0.5)} y={BASE + 17}>{point.exons ?? "–"}</text>}
          </g>
        ))}
        <text x="50%" y={BASE + 34}>Exon of each target, 5′ to 3′</text>
      </svg>
    </figure>
  );
}

/** The shape says what the colour says. A target without a ratio is a cross on the axis, never a zero. */
function Mark({ point: { readRatio, cnvKind, assessed } }: { point: CnvPlotPoint }): VNode {
  if (readRatio === null) return <path data-mark="unassessed" d="M-4-4 4 4M-4 4 4-4" />;
  if (cnvKind === "deletion") return <path data-mark="deletion" d="M-6-4H6L0 6Z" />;
  if (cnvKind) return <path data-mark="duplication" d="M-6 4H6L0-6Z" />;
  return <circle data-mark={assessed ? "normal" : "unassessed"} r={3.5} />;
}

/** To 2 at least. A wild ratio on a target that was not assessed is drawn at the top, and does not flatten the rest. */
function ratioTicks(points: CnvPlotPoint[]): number[] {
  const ratios = points.filter(({ assessed, cnvKind }) => assessed || cnvKind).map(({ readRatio }) =>
    readRatio ?? 0
  );
  const largest = Math.max(2, ...ratios);
  const step = largest <= 3 ? 0.5 : Math.ceil(largest / 6);
  return Array.from({ length: Math.ceil(largest / step) + 1 }, (_, index) => index * step);
}

function targetName({ exons }: CnvPlotPoint): string {
  return exons === null ? "Intron" : `Exon ${exons}`;
}

function describe(point: CnvPlotPoint, contig: string, { integer, decimal }: Format): string {
  const { start, end, readRatio, readsObserved, readsExpected, low, high, assessed } = point;
  return [
    `${targetName(point)}, ${contig}:${start}-${end}`,
    `Ratio ${decimal(readRatio, 2)}: ${integer(readsObserved)} reads of ${integer(readsExpected)} expected`,
    low !== null && `Normal from ${decimal(low, 2)} to ${decimal(high, 2)}`,
    !assessed && "Not assessed: a one-copy loss of this target alone could not be seen",
  ].filter(Boolean).join("\n");
}
