import { ChartNoAxesColumn, Hourglass, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "react";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { refreshQueries } from "../shared/use_query.ts";
import { useReview } from "../workbench/review.ts";
import type { Grid } from "../workbench/use_grid.ts";
import { AssessmentNotices, type Assessments } from "./AssessmentNotices.tsx";
import { cnvAddress, cnvKey } from "./cnv_key.ts";
import { CnvTable } from "./CnvTable.tsx";
import { GenePanel } from "./GenePanel.tsx";

const PENDING_REFRESH_MS = 2000;

export default function CnvTab({ grid }: { grid: Grid }): VNode {
  const url = useUrl();
  const { samples } = useReview();
  const assessments = grid.data?.cnvAssessments ?? undefined;
  const rows = assessments && grid.data?.cnvData;

  useEffect(() => {
    if (!assessments?.some(({ pending }) => pending)) return;
    const timer = setTimeout(refreshQueries, PENDING_REFRESH_MS);
    return () => clearTimeout(timer);
  }, [assessments, grid.outdated]);

  const [wantedSample] = url.get("cnv")?.split("-").map(Number) ?? [];
  const sample = samples.find(({ sampleId }) => sampleId === wantedSample);
  const active = sample ? rows?.find((row) => cnvKey(row) === url.get("cnv")) : rows?.[0];
  const { sampleId } = active ?? sample ?? assessments?.find(({ assessed }) => assessed) ?? samples[0];
  const reasonIsEmptyState = samples.length === 1 && rows?.length === 0 && !assessments![0].assessed;
  return (
    <>
      {assessments && !reasonIsEmptyState && <AssessmentNotices assessments={assessments} />}
      {reasonIsEmptyState ? <NotAssessed assessment={assessments![0]} /> : (
        <CnvTable
          {...{ rows, active }}
          error={grid.error}
          empty={assessments && <NoneFound assessments={assessments} />}
          onOpen={(row, igv) => url.set(cnvAddress(row, igv))}
        />
      )}
      {(active || assessments?.some(({ assessed }) => assessed)) && (
        <GenePanel key={sampleId} sampleId={sampleId} cnv={active} />
      )}
    </>
  );
}

function NotAssessed(
  { assessment: { pending, reason, warnings } }: { assessment: Assessments[number] },
): VNode {
  return (
    <>
      {warnings.map((warning) => <Notice key={warning} tone="warning">{warning}</Notice>)}
      <EmptyState
        icon={pending ? Hourglass : ChartNoAxesColumn}
        title={`Copy number ${pending ? "has not been assessed yet" : "was not assessed"}`}
      >
        <p>{reason}</p>
        <p>No result here is not a normal result.</p>
      </EmptyState>
    </>
  );
}

function NoneFound({ assessments }: { assessments: Assessments }): VNode {
  const assessed = assessments.filter(({ assessed }) => assessed).length;
  if (assessed === 0) {
    return (
      <EmptyState icon={ChartNoAxesColumn} title="Copy number was not assessed">
        No result here is not a normal result.
      </EmptyState>
    );
  }
  const among = assessed < assessments.length
    ? ` in the ${assessed} of ${assessments.length} samples assessed`
    : "";
  return (
    <EmptyState icon={SearchX} title={`No CNV found${among}`}>
      Choose a gene below to see its read depth.
    </EmptyState>
  );
}
