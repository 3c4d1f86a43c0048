import { Square, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import { counted } from "../../contract/format.ts";
import { groupFiles } from "../../contract/read_files.ts";
import { PairedFiles } from "./PairedFiles.tsx";
import { UPLOAD_FINISHED, type UploadQueue } from "./upload_queue.ts";
import { UploadRow } from "./UploadRow.tsx";

/** The chosen files and their progress. Inputs show how they pair up before anything is sent. */
export function UploadPanel({ uploads }: { uploads: UploadQueue }): VNode | null {
  const { bytes } = useFormat();
  const { items, sending, wanted, unsent } = uploads;
  if (items.length === 0) return null;
  const groups = uploads.takesInputs ? groupFiles(items) : undefined;
  const size = wanted.reduce((sum, { file }) => sum + file.size, 0);
  const summary = [
    groups && counted(groups.samples.length, "sample"),
    counted(wanted.length, "file"),
    bytes(size),
  ];
  const whyNot = groups?.samples.find(({ conflict }) => conflict)?.conflict;
  // The list scrolls, and a failure must not be out of sight.
  const failedFirst = items.toSorted((a, b) => Number(b.state === "failed") - Number(a.state === "failed"));

  return (
    <Panel
      padded
      title={
        <>
          Upload <span class="upload-summary">{summary.filter(Boolean).join(" · ")}</span>
        </>
      }
      tools={sending ? <Button icon={Square} onClick={uploads.stop}>Stop upload</Button> : (
        <>
          <Button variant="plain" onClick={() => uploads.remove(items)}>Clear</Button>
          {unsent.length > 0 && (
            <Button variant="primary" icon={Upload} whyNot={whyNot} onClick={uploads.start}>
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
      {groups ? <PairedFiles uploads={uploads} groups={groups} /> : (
        <div class="stack tight upload-files">
          {failedFirst.map((item, index) => <UploadRow key={index} item={item} uploads={uploads} />)}
        </div>
      )}
    </Panel>
  );
}
