import { ChevronDown, ChevronUp, Pin, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "react";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantDetail, VariantRow } from "../../contract/api/variants.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { AcmgSection } from "../acmg/AcmgSection.tsx";
import { PhenotypeSection } from "../phenotype/PhenotypeSection.tsx";
import type { Query } from "../shared/use_query.ts";
import { LinksMenu } from "../variant-grid/LinksMenu.tsx";
import { callFigures, cautions, coordinates } from "../variant-grid/variant_words.ts";
import { type ClassSlot, useReview } from "../workbench/review.ts";
import { useDecisions } from "../workbench/use_decisions.ts";
import { CallSection, EffectSection } from "./call_sections.tsx";
import { ClinvarSection, GeneSection, PopulationSection, PredictorSection } from "./evidence_sections.tsx";
import { FamilySection } from "./FamilySection.tsx";
import { LabSection } from "./LabSection.tsx";

interface Props {
  row?: VariantRow;
  detail: Query<VariantDetail>;
  /** The class that the number keys set. */
  slot: ClassSlot;
  onSlot: (slot: ClassSlot) => void;
  onMove: (step: 1 | -1) => void;
}

/** The evidence on one call in one view: the lab's earlier decisions and ClinVar first. */
export function DetailPane({ row, detail: query, slot, onSlot, onMove }: Props): VNode {
  const review = useReview();
  const format = useFormat();
  const isSomatic = review.project.analysisType === ANALYSIS_TYPE.somatic;
  const { togglePreselected } = useDecisions(review);
  // One variant's evidence must never stand under another's name, not even for a moment.
  const detail = query.stale ? undefined : query.data;
  const selected = row && row.selectionState !== SELECTION_STATE.none;
  // The cautions are at the top.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [row?.callId]);
  return (
    <aside class="detail-pane" aria-label="Variant details">
      <header>
        <div class="row tight">
          <h2 class="truncate">{row && (row.gene ?? "No gene")}</h2>
          {review.samples.length > 1 && <span class="faint">in {row?.sampleName}</span>}
          <span class="push" />
          {row && (
            <>
              <Button
                small
                icon={Pin}
                aria-pressed={selected}
                whyNot={review.whyNot("preselect")}
                onClick={() => togglePreselected(row)}
              >
                {row.selectionState === SELECTION_STATE.signedOut
                  ? "Signed out"
                  : selected
                  ? "Preselected"
                  : "Preselect"}
              </Button>
              <LinksMenu row={row} />
            </>
          )}
          <Button
            small
            variant="plain"
            icon={ChevronUp}
            tip="Previous variant (K)"
            onClick={() => onMove(-1)}
          />
          <Button small variant="plain" icon={ChevronDown} tip="Next variant (J)" onClick={() => onMove(1)} />
          <Button small variant="plain" icon={X} tip="Close the details" onClick={() => review.focus()} />
        </div>
        {row && (
          <>
            <p class="mono prose">
              {row.hgvscFull ?? coordinates(row)} {row.hgvsp && <span class="soft">{row.hgvsp}</span>}
            </p>
            <p class="soft small">
              {[!isSomatic && row.genotype && `GT ${row.genotype}`, ...callFigures(row, format)]
                .filter(Boolean).join(" · ")}
            </p>
          </>
        )}
      </header>
      <div ref={body} class="detail-body" tabIndex={0}>
        {query.error && <Notice tone="danger">{query.error}</Notice>}
        {row && (
          <>
            {cautions(row)
              .map(({ text }) => <Notice key={text} tone="warning">{text}</Notice>)}
            {row.family && <FamilySection row={row} family={row.family} />}
            <LabSection row={row} detail={detail} slot={slot} onSlot={onSlot} />
          </>
        )}
        {row && detail && (
          <>
            <ClinvarSection detail={detail} />
            <AcmgSection row={row} />
            <PhenotypeSection row={row} />
            <PopulationSection detail={detail} />
            <CallSection detail={detail} />
            <EffectSection detail={detail} />
            <PredictorSection detail={detail} />
            <GeneSection detail={detail} />
          </>
        )}
      </div>
    </aside>
  );
}
