import type { VNode } from "preact";
import { useFormat } from "../viewer.ts";

interface Props {
  title: string;
  /** What the whole of a row is. */
  unit: string;
  /** The names of the parts, for the legend. */
  names: string[];
  /** What a row's fractions leave to 1 is drawn as "Other". */
  rows: { label: string; fractions: number[]; marked?: boolean }[];
}

const ROW = 26;
const AXIS = 18;
const TICKS = [0, 25, 50, 75, 100];
/** Less than this is left only by rounding. */
const NOTHING = 1e-9;

/** Rows of 100%, each split into the same parts. */
export function StackedShares({ title, unit, names, rows }: Props): VNode {
  const { percent } = useFormat();
  const sum = (fractions: number[]): number => fractions.reduce((sum, fraction) => sum + fraction, 0);
  const hasOther = rows.some(({ fractions }) => 1 - sum(fractions) > NOTHING);
  const parts = [...names, ...hasOther ? ["Other"] : []].map((name, index) => ({
    name,
    look: index < names.length
      ? { class: "series", style: { "--series": index } }
      : { class: "series other" },
  }));
  return (
    <figure class="chart stacked-shares" aria-label={title}>
      <h3>{title}</h3>
      <div class="bar-chart" tabIndex={rows.length > 9 ? 0 : undefined}>
        {rows.map(({ label, fractions: named, marked }, row) => {
          const fractions = [...named, 1 - sum(named)];
          const words = parts.map(({ name }, index) => `${name} ${percent(fractions[index])}`);
          return (
            <div key={row} class="bar-row">
              <span class={marked ? "truncate marked" : "truncate soft"} title={label}>{label}</span>
              <svg height={ROW} role="img" aria-label={`${label}: ${words.join(", ")}`}>
                {parts.map(({ name, look }, index) =>
                  fractions[index] > NOTHING && (
                    <rect
                      key={name}
                      {...look}
                      x={`${100 * sum(fractions.slice(0, index))}%`}
                      width={`${100 * fractions[index]}%`}
                      y={3}
                      height={ROW - 6}
                      data-tip={words[index]}
                    />
                  )
                )}
              </svg>
            </div>
          );
        })}
        <div class="bar-row bar-axis" aria-hidden="true">
          <span />
          <svg height={2 * AXIS}>
            <line class="axis" x2="100%" y1={0.5} y2={0.5} />
            {TICKS.map((tick) => <text key={tick} x={`${tick}%`} y={AXIS - 3}>{tick}</text>)}
            <text x="50%" y={2 * AXIS - 5}>{unit} (%)</text>
          </svg>
        </div>
      </div>
      <figcaption>
        <ul class="plain-list shares-legend" aria-label="Legend, in the order of the bars">
          {parts.map(({ name, look }) => (
            <li key={name}>
              <span {...look} />
              {name}
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}
