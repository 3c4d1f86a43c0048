import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { TmbResult } from "../../contract/biomarker_results.ts";
import { ABSENT } from "../../contract/format.ts";
import { KeyFigures } from "./KeyFigures.tsx";

export function TmbPanel({ tmb }: { tmb: TmbResult }): VNode {
  const { calls, counted, steps, territory, perMegabase, interval, reason, notes } = tmb;
  const { integer, decimal } = useFormat();
  let left = calls;
  return (
    <section class="stack" aria-label="TMB">
      <h3>Tumour mutational burden</h3>
      <KeyFigures
        figures={{
          "Total variants": integer(calls),
          "Variants after filter": integer(counted),
          "TMB": perMegabase === undefined ? ABSENT : `${decimal(perMegabase)} per Mb`,
        }}
      />
      {reason && <Notice>{reason}</Notice>}
      {interval && (
        <p>
          Over {decimal(territory / 1e6, 3)} Mb of covered coding sequence; 95% interval{" "}
          {decimal(interval[0])} to {decimal(interval[1])}.
        </p>
      )}
      <table class="figures" aria-label="Filter steps">
        <thead>
          <tr>
            <th scope="col">Filter step</th>
            <th scope="col">Removed</th>
            <th scope="col">Left</th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ label, removed }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{integer(removed)}</td>
              <td>{integer(left -= removed)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft small">{notes.join(" ")}</p>
    </section>
  );
}
