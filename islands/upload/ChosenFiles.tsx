import { CircleStop, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import { counted } from "../../contract/format.ts";
import { RunNotes } from "./RunNotes.tsx";
import { RunPreview } from "./RunPreview.tsx";
import { UPLOAD_FINISHED, type UploadQueue } from "./upload_queue.ts";
import { UploadRow } from "./UploadRow.tsx";

/** The chosen files and their progress. Inputs show how they pair up before anything is sent. */
export default function ChosenFiles({ uploads }: { uploads: UploadQueue }): VNode {
  const { bytes } = useFormat();
  const { items, sending, wanted, unsent, run } = uploads;
  const size = wanted.reduce((sum, { file }) => sum + file.size, 0);
  const summary = [
    run && counted(run.samples.reduce((sum, { joint }) => sum + (joint?.columns.length ?? 1), 0), "sample"),
    counted(wanted.length, "file"),
    bytes(size),
  ];
  // The list scrolls, and a failure must not be out of sight.
  const failedFirst = items.toSorted((a, b) => Number(b.state === "failed") - Number(a.state === "failed"));

  return (
    <Panel
      padded
      title="Upload"
      note={summary.filter(Boolean).join(" · ")}
      tools={sending ? <Button icon={CircleStop} onClick={uploads.stop}>Stop upload</Button> : (
        <>
          <Button variant="plain" onClick={uploads.clear}>Clear</Button>
          {unsent.length > 0 && (
            <Button variant="primary" icon={Upload} whyNot={run?.whyNotStart} onClick={uploads.start}>
              Start upload
            </Button>
          )}
        </>
      )}
    >
      {sending && <Notice>Upload in progress. Please, do not close this window.</Notice>}
      {!sending && wanted.length > 0 && unsent.length === 0 && (
        <Notice tone="success">{UPLOAD_FINISHED}</Notice>
      )}
      {run && <RunNotes uploads={uploads} run={run} />}
      {run ? <RunPreview uploads={uploads} run={run} /> : (
        <div class="stack tight upload-files">
          {failedFirst.map((item, index) => <UploadRow key={index} item={item} uploads={uploads} />)}
        </div>
      )}
    </Panel>
  );
}
