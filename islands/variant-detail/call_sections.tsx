import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Meter } from "../../components/Meter.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantDetail } from "../../contract/api/variants.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import { ABSENT, counted } from "../../contract/format.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { IMPACT_TONES, TRANSCRIPT_TAGS, ZYGOSITY_WORDS } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";
import { Section } from "./Section.tsx";

export function CallSection({ detail: { variant: row, assembly } }: { detail: VariantDetail }): VNode {
  const format = useFormat();
  const { integer, decimal } = format;
  const vaf = printVaf(row.vaf, format);
  const { showReads, project } = useReview();
  const verdict = row.filterCodes === null ? "not filtered" : row.filterCodes.join(", ") || "PASS";
  const reads = row.vaf === null ? ABSENT : (
    <span class="row">
      {vaf}
      <Meter label={vaf} parts={[{ share: row.vaf, tone: "accent" }]} />
    </span>
  );
  return (
    <Section
      title="Call"
      aside={
        <button
          type="button"
          class="link"
          onClick={() => showReads(row)}
        >
          Show in IGV
        </button>
      }
    >
      <Facts
        facts={{
          "Position": (
            <span class="mono">
              {row.contig}:{row.position} {row.ref}&gt;{row.alt} <span class="faint">{assembly}</span>
            </span>
          ),
          // A tumour's GT says that the allele was seen, not how many copies of it a cell has.
          "Genotype": project.analysisType === ANALYSIS_TYPE.somatic
            ? row.genotype
            : `${ZYGOSITY_WORDS[row.zygosity]}${row.genotype ? ` (${row.genotype})` : ""}`,
          "VAF": reads,
          "Depth": `${integer(row.depth)} (ref ${integer(row.refDepth)}, alt ${integer(row.altDepth)})${
            row.splitReads ? ", split reads" : ""
          }`,
          "Quality": `${integer(row.quality)}, ${verdict} · GQ ${integer(row.genotypeQuality)} · ABQ ${
            decimal(row.abq)
          }`,
        }}
      />
    </Section>
  );
}

export function EffectSection(
  { detail: { variant: row, annotation } }: { detail: VariantDetail },
): VNode | null {
  const { open } = useReview();
  const { integer } = useFormat();
  if (!row.consequence) return null;
  const transcripts = annotation?.transcripts.length ?? 0;
  const others = row.geneConsequences.filter(({ gene }) => gene && gene !== row.gene);
  return (
    <Section
      title="Effect"
      aside={transcripts > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => open({ kind: "transcripts", row })}
        >
          {counted(transcripts, "transcript")}
        </button>
      )}
    >
      <p class="row wrap">
        <Badge tone={IMPACT_TONES[row.impact!]}>{row.impact}</Badge>
        {row.consequences.map(consequenceWords).join(", ")}
      </p>
      <Facts
        facts={{
          "Transcript": [row.transcript, row.refseq, row.transcriptTag && TRANSCRIPT_TAGS[row.transcriptTag]]
            .filter(
              Boolean,
            ).join(" · "),
          "Exon": row.exon,
          "Intron": row.intron,
          "Codons": row.codons && <span class="mono">{row.codons} {row.aminoAcids}</span>,
          "Distance": row.distance !== null && `${integer(row.distance)} bp`,
          "Other genes": others.map(({ gene, consequence }) => `${gene} (${consequenceWords(consequence)})`)
            .join(", "),
        }}
      />
    </Section>
  );
}
