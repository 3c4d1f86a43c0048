import type { VNode } from "preact";
import { useFormat } from "../../components/viewer.ts";
import type { Output } from "../../contract/api/api.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";

interface Props {
  cnv?: CnvFinding;
  assessment?: Output<"GET /cnv_assessment">;
}

/** Why the open CNV has its suggested class, and what the sample was compared with. */
export function CnvFacts({ cnv, assessment }: Props): VNode {
  return (
    <div class="stack cnv-facts" tabIndex={0}>
      {cnv && (
        <div class="stack tight">
          <h3>{cnvLabel(cnv)}</h3>
          <p class="soft">
            <strong>{cnv.dosageLabel}</strong>
            {cnv.dosageClass !== null && ", as a suggestion"}. {cnv.dosageReason}
          </p>
          {cnv.notes.map((note) => <p key={note} class="toned" data-tone="warning">{note}</p>)}
        </div>
      )}
      {assessment?.assessed && <Assessment {...assessment} />}
    </div>
  );
}

function Assessment(assessment: NonNullable<Props["assessment"]>): VNode {
  const { integer, decimal } = useFormat();
  const { referenceSampleNames, correlation, inferredSex, targetCount, unassessedCount, unassessed } =
    assessment;
  const unlisted = unassessedCount - unassessed.reduce((sum, { binCount }) => sum + binCount, 0);
  return (
    <div class="stack tight">
      <h3>This sample</h3>
      <p class="soft">
        Compared with {referenceSampleNames.join(", ")} (correlation {decimal(correlation, 3)}).
        {inferredSex && ` By depth it is ${inferredSex}.`}
      </p>
      {unassessedCount === 0 ? <p class="soft">All {integer(targetCount)} targets were assessed.</p> : (
        <>
          <p class="toned" data-tone="warning">
            A one-copy loss of a single target could not be seen on {integer(unassessedCount)} of{" "}
            {integer(targetCount)} targets:
          </p>
          <ul class="plain-list soft">
            {unassessed.map(({ coordinates, label, reason }) => (
              <li key={coordinates}>
                <strong data-tip={coordinates}>{label || coordinates}</strong>: {reason}
              </li>
            ))}
            {unlisted > 0 && <li>And {integer(unlisted)} more.</li>}
          </ul>
        </>
      )}
    </div>
  );
}
