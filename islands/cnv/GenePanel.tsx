import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Checkbox, Select } from "../../components/fields.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { GenomeBrowser } from "../genome-browser/GenomeBrowser.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useReview } from "../workbench/review.ts";
import { CnvFacts } from "./CnvFacts.tsx";
import { GenePicker } from "./GenePicker.tsx";
import { GenePlot } from "./GenePlot.tsx";

const GENE_BUTTONS = 6;

/** A gene's read depth in one sample: by default the first gene of the open CNV. */
export function GenePanel({ sampleId, cnv }: { sampleId: number; cnv?: CnvFinding }): VNode {
  const url = useUrl();
  const { samples } = useReview();
  const { data: assessment, error } = useQuery("GET /cnv_assessment", { sampleId });
  const genes = assessment?.genes ?? [];
  const ownGenes = cnv?.genes.filter((gene) => genes.includes(gene)) ?? [];
  const gene = genes.find((gene) => gene === url.get("gene")) ?? ownGenes[0] ?? (cnv ? undefined : genes[0]);
  const plot = useQuery("GET /cnv_plot", gene ? { sampleId, name: gene } : null);
  const drawn = plot.stale ? undefined : plot.data;

  const browsing = url.get("igv") !== undefined;
  const span = drawn?.points.length
    ? { contig: drawn.contig, start: drawn.points[0].start, end: drawn.points.at(-1)!.end }
    : undefined;
  const region = cnv && (!gene || ownGenes.includes(gene)) ? cnv : span;
  return (
    <>
      <section class="cnv-panel" aria-label="Read depth by gene">
        <div class="stack">
          <div class="row wrap">
            {samples.length > 1 && (
              <Select
                label="Sample to plot"
                value={sampleId}
                onChange={(chosen) => url.set({ cnv: chosen, gene })}
                options={samples.map(({ sampleId, sampleName }) => ({ value: sampleId, label: sampleName }))}
              />
            )}
            {genes.length > 0 && <GenePicker genes={genes} onPick={(gene) => url.set({ gene })} />}
            {ownGenes.slice(0, GENE_BUTTONS).map((own) => (
              <Button
                key={own}
                small
                aria-pressed={own === gene}
                onClick={() => url.set({ gene: own })}
              >
                {own}
              </Button>
            ))}
            <span class="push" />
            <Checkbox
              toggle
              label="IGV"
              value={browsing}
              onChange={(on) => url.set({ igv: on ? 1 : undefined })}
            />
          </div>
          {error ?? plot.error
            ? <Notice tone="danger">{error ?? plot.error}</Notice>
            : drawn
            ? <GenePlot plot={drawn} />
            : assessment && !gene
            ? (
              <p class="soft">
                {genes.length > 0
                  ? "This CNV lies in no gene of the panel."
                  : "There is no read depth to plot."}
              </p>
            )
            : <Loading />}
        </div>
        <CnvFacts cnv={cnv} assessment={assessment} />
      </section>
      {browsing && region && <GenomeBrowser sampleId={sampleId} region={region} />}
    </>
  );
}
