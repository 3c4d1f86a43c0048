import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";

const BASES = "TGGCTTCAAGGTGAGTACCTGAC";
const VARIANT_AT = 10;
const STEP = 20;

/** First base, length, and whether the read carries the variant. */
const READS = [[0, 14, true], [2, 16, false], [3, 15, true], [5, 17, false], [6, 13, true], [1, 18, false], [
  8,
  15,
  true,
], [7, 14, false]] as const;

/** A drawing of what the product is about: reads, one differing base, and its interpretation. */
export function Illustration(): VNode {
  const x = (base: number): number => base * STEP;
  return (
    <figure class="illustration panel">
      <svg
        viewBox={`0 0 ${x(BASES.length)} 188`}
        role="img"
        aria-label="Aligned reads, half of which differ at the first base of an intron"
      >
        <rect class="column" x={x(VARIANT_AT)} width={STEP} height="188" rx="4" />
        {[...BASES].map((base, index) => <text key={index} x={x(index + 0.5)} y="17">{base}</text>)}
        <path class="intron" d={`M0 35H${x(BASES.length)}`} />
        <rect class="exon" y="29" width={x(VARIANT_AT)} height="12" rx="2" />
        {READS.map(([start, length, differs], row) => (
          <g key={row} transform={`translate(0 ${54 + row * 16})`}>
            <rect class="read" x={x(start)} width={x(length)} height="11" rx="5.5" />
            {differs && <rect class="base" x={x(VARIANT_AT) + 1} width={STEP - 2} height="11" rx="2" />}
          </g>
        ))}
      </svg>
      <figcaption>
        <div class="row wrap">
          <strong>MOCK1</strong>
          <span class="mono">c.327+1G&gt;A</span>
          <span class="soft">splice donor, heterozygous</span>
          <span class="push">
            <Badge tone="danger">Pathogenic</Badge>
          </span>
        </div>
        <span class="faint small">An illustration, with a made-up gene.</span>
      </figcaption>
    </figure>
  );
}
