import type { VNode } from "preact";
import { useFormat } from "../viewer.ts";
import { ColumnChart } from "./ColumnChart.tsx";

interface Props {
  title: string;
  axis: string;
  columns: { label: string; percent: number }[];
}

/** Columns on a fixed scale of 0 to 100%. */
export function PercentColumns({ columns, ...chart }: Props): VNode {
  const format = useFormat();
  return (
    <ColumnChart
      {...chart}
      columns={columns.map(({ label, percent }) => ({ label, value: percent }))}
      largest={100}
      printTick={(tick) => format.percent(tick / 100, 0)}
      // Rounded down, so that only complete coverage reads as 100.
      printValue={(percent) => format.decimal(Math.floor(percent * 10) / 10)}
    />
  );
}
