import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { FoldedLevel } from "../../components/FoldedLevel.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { isRunning, STATUS } from "../../contract/statuses.ts";
import { WarningsNotice } from "../quality/WarningsNotice.tsx";
import { MarkBadges } from "../sample-details/MarkBadges.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { ColumnSource } from "./ColumnSource.tsx";
import { QualityBadge } from "./QualityBadge.tsx";
import { SampleActions } from "./SampleActions.tsx";
import { SampleProgress } from "./SampleProgress.tsx";

export function SampleLine(
  { project, chosen, all }: { project: Project; chosen: Sample[]; all: Sample[] },
): VNode {
  const url = useUrl();
  const { integer, percent } = useFormat();
  const show = (sample?: Sample): void => url.go({ project: project.projectId, sample: sample?.sampleId });
  if (chosen.length > 1) {
    return (
      <FoldedLevel level="Samples" name={`${chosen.length} samples`} onUnfold={() => show()}>
        <span class="truncate faint">{chosen.map(({ sampleName }) => sampleName).join(", ")}</span>
      </FoldedLevel>
    );
  }

  const [sample] = chosen;
  const reviewable = all.filter((other) => other === sample || other.status >= STATUS.finished);
  const [previous, next] = [-1, 1].map((step) => reviewable[reviewable.indexOf(sample) + step]);
  return (
    <>
      <FoldedLevel
        level="Samples"
        name={sample.sampleName}
        onUnfold={() => show()}
        actions={
          <>
            <SampleActions key={sample.sampleId} sample={sample} />
            <Button
              variant="plain"
              small
              icon={ChevronUp}
              tip="Previous sample"
              whyNot={!previous && "this is the first"}
              onClick={() => show(previous)}
            />
            <Button
              variant="plain"
              small
              icon={ChevronDown}
              tip="Next sample"
              whyNot={!next && "this is the last"}
              onClick={() => show(next)}
            />
          </>
        }
      >
        <SampleProgress {...sample} />
        <QualityBadge sample={sample} />
        <MarkBadges sample={sample} />
        <ColumnSource sample={sample} />
        <span class="truncate faint">
          {sample.medianDepth !== null &&
            `Median depth ${integer(sample.medianDepth)}× · ${percent(sample.fraction30x)} at 30× · ${
              integer(sample.totalReads)
            } reads`}
        </span>
      </FoldedLevel>
      {sample.problem && <Notice tone={isRunning(sample.status) ? "info" : "danger"}>{sample.problem}
      </Notice>}
      {sample.status === STATUS.finishedWithWarnings && <WarningsNotice warnings={sample.warnings} runOn />}
    </>
  );
}
