import type { ComponentChildren, VNode } from "preact";
import { ABSENT } from "../../contract/format.ts";
import type { Tone } from "../tone.ts";
import { useFormat } from "../viewer.ts";
import { axisTicks } from "./axis_ticks.ts";

export interface Bar {
  label: string;
  /** Null where it was not measured, which is not drawn as zero. */
  value: number | null;
  tone?: Tone;
}

interface Props {
  title: string;
  /** What the axis counts, in the plural. */
  unit: string;
  bars: Bar[];
  /** By default a whole number. */
  print?: (value: number) => string;
  /** A dashed line across the bars. */
  limit?: number | null;
  note?: ComponentChildren;
}

const ROW = 24;
const AXIS = 18;

/** Horizontal bars, so that names of any length and any number of them can be read. */
export function BarChart({ title, unit, bars, limit, note, ...props }: Props): VNode {
  const { integer } = useFormat();
  const print = (value: number | null): string => value === null ? ABSENT : (props.print ?? integer)(value);
  const ticks = axisTicks(Math.max(limit ?? 0, ...bars.map(({ value }) => value ?? 0)));
  const x = (value: number): string => `${100 * value / ticks.at(-1)!}%`;
  const [scale, scaleWords] = ticks[1] >= 1e6
    ? [1e6, " (millions)"]
    : ticks[1] >= 1e4
    ? [1e3, " (thousands)"]
    : [1, ""];
  return (
    <figure class="chart" aria-label={title}>
      <h3>{title}</h3>
      <div class="bar-chart" tabIndex={bars.length > 10 ? 0 : undefined}>
        {bars.map(({ label, value, tone = "accent" }, index) => (
          <div key={index} class="bar-row">
            <span class="truncate soft" data-tip={label.length > 18 ? label : undefined}>{label}</span>
            <svg height={ROW} aria-hidden="true">
              {ticks.map((tick) => <line key={tick} class="grid" x1={x(tick)} x2={x(tick)} y2={ROW} />)}
              {!!value && <rect data-tone={tone} y={5} height={ROW - 10} width={x(value)} />}
              {!!limit && <line class="limit" x1={x(limit)} x2={x(limit)} y2={ROW} />}
            </svg>
            <span class="bar-value">{print(value)}</span>
          </div>
        ))}
        <div class="bar-row bar-axis" aria-hidden="true">
          <span />
          <svg height={2 * AXIS}>
            <line class="axis" x2="100%" y1={0.5} y2={0.5} />
            {ticks.map((tick) => <text key={tick} x={x(tick)} y={AXIS - 3}>{integer(tick / scale)}</text>)}
            <text x="50%" y={2 * AXIS - 5}>{unit}{scaleWords}</text>
          </svg>
          <span />
        </div>
      </div>
      {note && <figcaption class="faint small">{note}</figcaption>}
    </figure>
  );
}
