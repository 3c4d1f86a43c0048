import type { VNode } from "preact";
import { Meter } from "../../components/Meter.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { ReferenceProgress } from "../../contract/api/updates.ts";
import { counted } from "../../contract/format.ts";
import { useQuery } from "../shared/use_query.ts";

const REFRESH_MS = { updating: 2000, resting: 15_000 };

export function References(): VNode {
  const { data, error, outdated } = useQuery("GET /annotation_updates", {}, {
    refreshAfter: ({ references }) =>
      references.some(({ waitingCount }) => waitingCount > 0) ? REFRESH_MS.updating : REFRESH_MS.resting,
  });
  return (
    <Panel title="Annotation updates" padded>
      {(error ?? outdated) && <Notice tone="danger">{error ?? outdated}</Notice>}
      {!data && !error && <p class="faint" role="status">Loading…</p>}
      {data?.references.length === 0 && (
        <p class="soft">Once a sample has been analysed, it follows each new version of its reference.</p>
      )}
      {data?.references.map((progress) => <Progress key={progress.reference} {...progress} />)}
    </Panel>
  );
}

function Progress(progress: ReferenceProgress): VNode {
  const { reference, release, sampleCount, waitingCount, otherGenomeCount, failedCount, problem, schedule } =
    progress;
  const { integer, date } = useFormat();
  if (problem) return <Notice tone="danger">Samples on {reference} get no updates. {problem}</Notice>;
  const current = sampleCount - waitingCount - otherGenomeCount - failedCount;
  const words = `${integer(current)} of ${counted(sampleCount, "sample")} up to date`;
  return (
    <>
      <div class="row">
        <strong>{reference}</strong>
        <span class="soft">{release ? `ClinVar ${release}` : "ClinVar is not installed"}</span>
        <span class="faint">
          {schedule
            ? `Fetched monthly${schedule.fetched ? `, last on ${date(schedule.fetched)}` : ""}`
            : "New releases are installed by the server's operator"}
        </span>
        <span class="push" role="status">{waitingCount > 0 ? `Updating: ${words}` : words}</span>
        <Meter
          label={words}
          parts={[{ share: current / sampleCount, tone: waitingCount > 0 ? "info" : "success" }]}
        />
      </div>
      {otherGenomeCount > 0 && (
        <Notice tone="warning">
          {reference} now has another genome sequence, which is not an annotation update.{" "}
          {counted(otherGenomeCount, "sample")} will get no new annotation and no alerts until analysed again.
        </Notice>
      )}
      {failedCount > 0 && (
        <Notice tone="danger">
          {counted(failedCount, "sample")}{" "}
          could not be updated, so alerts may be missing. The earlier annotation stays, and the update is
          tried again every hour. The server's log has the cause.
        </Notice>
      )}
      {schedule?.problem && (
        <Notice tone="danger">
          ClinVar could not be fetched, and is tried again daily. {schedule.problem}
        </Notice>
      )}
    </>
  );
}
