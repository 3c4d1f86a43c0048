import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { useQuery } from "../shared/use_query.ts";
import { Section } from "../variant-detail/Section.tsx";
import { ClassBadge } from "../variant-grid/cells.tsx";
import { useReview } from "../workbench/review.ts";
import { AcmgCell } from "./AcmgCell.tsx";
import { CodeBadge, weightWords } from "./Criterion.tsx";
import { PointScale } from "./PointScale.tsx";

export function AcmgSection({ row }: { row: VariantRow }): VNode {
  const { open } = useReview();
  const { data, stale, error } = useQuery("GET /acmg", { sampleId: row.sampleId, variantId: row.variantId });
  const view = stale ? undefined : data;
  const met = view?.acmgData.filter(({ state }) => state === "met");
  return (
    <Section title="ACMG suggestion" aside={row.acmgReviewed && "Changed by a reviewer"}>
      <div class="row">
        {row.acmgClass === null
          ? <span class="soft">None: the call is not annotated.</span>
          : <ClassBadge value={row.acmgClass} long />}
        {row.genebeClass !== null && (
          <>
            <span class="faint">GeneBe</span>
            <AcmgCell row={row} of="genebe" />
          </>
        )}
        <span class="push" />
        <Button small onClick={() => open({ kind: "acmg", row })}>All criteria</Button>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      {view && view.class !== null && <PointScale compact value={view.class} points={view.points!} />}
      {met?.length === 0 && <p class="soft">No criterion is met.</p>}
      {met?.map((one) => (
        <div key={one.acmgCode} class="met-criterion">
          <CodeBadge row={one} tip={one.acmgText} />
          <span>{one.title}</span>
          <span class="faint">{weightWords(one)}</span>
        </div>
      ))}
    </Section>
  );
}
