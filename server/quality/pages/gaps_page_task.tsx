import type { VNode } from "preact";
import { counted, createFormat, type Format, type Locale } from "../../../contract/format.ts";
import type { CoverageGap } from "../../../contract/metrics.ts";
import type { MeasuredSample, ProjectQuality } from "../project_quality.ts";
import { reportPage } from "./report_page.tsx";

interface GapsInput extends Omit<ProjectQuality, "samples"> {
  sample: MeasuredSample;
  locale: Locale;
  gapsPath: string;
  out: string;
}

interface GeneGap {
  gap: CoverageGap;
  place?: CoverageGap["genes"][number];
}

/** Writes a sample's under-covered regions report: every region, under each gene that it touches. */
export default async function gapsPageTask(
  { project, workflow, sample, locale, gapsPath, out }: GapsInput,
): Promise<void> {
  const format = createFormat(locale);
  const { settings, gaps: totals, reference } = sample.metrics!;
  const gaps: CoverageGap[] = JSON.parse(await Deno.readTextFile(gapsPath));
  const entries = gaps.flatMap((gap): GeneGap[] =>
    gap.genes.length > 0 ? gap.genes.map((place) => ({ gap, place })) : [{ gap }]
  );
  const byGene = Map.groupBy(entries, ({ place }) => place?.gene);
  const genes = [...byGene.keys()].sort();
  const noGene = sample.reference!.sources.genes
    ? "Outside genes"
    : "Genes unknown: no gene model is installed";
  const limit = `${format.integer(settings.minDepth)}×`;

  const content = (
    <>
      <div class="stack tight">
        <h2>
          {gaps.length === 0
            ? `Every target base is covered at ${limit} or more.`
            : `${format.integer(totals.bases)} of ${format.integer(totals.targetBases)} target bases ` +
              `(${format.percent(totals.bases / totals.targetBases, 2)}) are below ${limit}, in ${
                counted(gaps.length, "region", format)
              }.`}
        </h2>
        <p class="soft">
          {gaps.length > 0 && "A variant in these regions can be missed. "}
          Depth counts reads with mapping quality {settings.minMappingQuality} or more and bases with quality
          {" "}
          {settings.minBaseQuality}{" "}
          or more, without duplicates, and overlapping mates once. Positions are 1-based and inclusive, on
          {" "}
          {reference.assembly}. The padding around targets is not checked.
        </p>
      </div>
      <div class="stack">
        {genes.map((gene) => (
          <GeneSection key={gene} title={gene ?? noGene} entries={byGene.get(gene)!} format={format} />
        ))}
      </div>
    </>
  );
  const subject = [sample.name, project.name, workflow.name, `Analysed ${format.date(sample.finishedAt)}`];
  const page = { title: "Under-covered regions", subject, synthetic: project.synthetic, content };
  await Deno.writeTextFile(out, await reportPage(page));
}

function GeneSection(
  { title, entries, format }: { title: string; entries: GeneGap[]; format: Format },
): VNode {
  const bases = entries.reduce((sum, { gap }) => sum + gap.end - gap.start + 1, 0);
  return (
    <section class="card gene">
      <h2>
        {title} <small>{counted(entries.length, "region", format)}, {format.integer(bases)} bp</small>
      </h2>
      <table>
        <thead>
          <tr>
            <th style="width:17%">Transcript</th>
            <th style="width:8%">Exon</th>
            <th style="width:24%">Bases</th>
            <th>Target</th>
            {["Length (bp)", "Lowest depth", "Mean depth"].map((header) => (
              <th key={header} class="numeric" style="width:10%">{header}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ gap, place }) => (
            <tr key={`${gap.contig}:${gap.start}`}>
              <td class="mono">{place?.transcript}</td>
              <td>{place && (place.exon ?? "intron")}</td>
              <td class="mono">{`${gap.contig}:${gap.start}-${gap.end}`}</td>
              <td class="soft">{gap.target}</td>
              <td class="numeric">{format.integer(gap.end - gap.start + 1)}</td>
              <td class="numeric">
                {gap.minDepth === 0
                  ? <span class="mark" data-tone="danger">0×</span>
                  : `${format.integer(gap.minDepth)}×`}
              </td>
              <td class="numeric">{format.decimal(gap.meanDepth)}×</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
