import type { VNode } from "preact";
import { axisTicks } from "./axis_ticks.ts";

interface Props {
  title: string;
  /** What the columns stand for, with its unit. */
  axis: string;
  columns: { label: string; value: number }[];
  /** A fixed top of the scale, so that two charts can be compared by eye. */
  largest?: number;
  printTick: (value: number) => string;
  printValue?: (value: number) => string;
  /** An empty column goes without its figure. */
  quietZeros?: boolean;
}

const [TOP, HEIGHT] = [16, 130];
const BASE = TOP + HEIGHT;

export function ColumnChart(
  { title, axis, columns, largest, quietZeros, printTick, printValue = printTick }: Props,
): VNode {
  const ticks = axisTicks(largest ?? Math.max(...columns.map(({ value }) => value)));
  const y = (value: number): number => BASE - HEIGHT * value / ticks.at(-1)!;
  const x = (slots: number): string => `${100 * slots / columns.length}%`;
  const spoken = columns.map(({ label, value }) => `${label}: ${printValue(value)}`).join(", ");
  return (
    <figure class="chart" aria-label={title}>
      <h3>{title}</h3>
      <svg class="columns" height={BASE + 36} role="img" aria-label={spoken}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line class={tick === 0 ? "axis" : "grid"} x2="100%" y1={y(tick)} y2={y(tick)} />
            <text class="tick" x={-6} y={y(tick) + 4}>{printTick(tick)}</text>
          </g>
        ))}
        {columns.map(({ label, value }, index) => (
          <g key={label}>
            <rect
              data-tone="accent"
              x={x(index + 0.18)}
              width={x(0.64)}
              y={y(value)}
              height={BASE - y(value)}
            />
            {(value > 0 || !quietZeros) && (
              <text class="value" x={x(index + 0.5)} y={y(value) - 5}>{printValue(value)}</text>
            )}
            <text x={x(index + 0.5)} y={BASE + 15}>{label}</text>
          </g>
        ))}
        <text x="50%" y={BASE + 32}>{axis}</text>
      </svg>
    </figure>
  );
}
