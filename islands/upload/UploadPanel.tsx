import { Check, Square, Upload, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Meter } from "../../components/Meter.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import { counted } from "../../contract/format.ts";
import { groupFiles, parseFileName } from "../../contract/read_files.ts";
import type { UploadItem, UploadQueue } from "./upload_queue.ts";

/** Shows how the chosen files pair up before anything is sent, then their progress. */
export function UploadPanel({ uploads }: { uploads: UploadQueue }): VNode | null {
  const { bytes } = useFormat();
  const { items, sending, unsent } = uploads;
  if (items.length === 0) return null;
  const { samples, setAside } = groupFiles(items);
  const bySample = Map.groupBy(items, ({ name }) => {
    const parsed = parseFileName(name);
    return parsed.kind === "set_aside" ? undefined : parsed.sample;
  });
  const sent = items.filter((item) => !setAside.some(({ file }) => file === item));
  const size = sent.reduce((sum, { file }) => sum + file.size, 0);
  const whyNot = samples.find(({ conflict }) => conflict)?.conflict;

  return (
    <Panel
      padded
      title={
        <>
          Upload
          <span class="upload-summary">
            {counted(samples.length, "sample")} · {counted(sent.length, "file")} · {bytes(size)}
          </span>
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
      {!sending && sent.length > 0 && unsent.length === 0 && (
        <Notice tone="success">File upload finished. It is safe to close the window now</Notice>
      )}
      <ul class="plain-list upload-samples">
        {samples.map(({ name, missing, conflict }) => (
          <li key={name}>
            <strong class="truncate">{name}</strong>
            <div class="stack tight">
              {bySample.get(name)!.toSorted((a, b) => a.name.localeCompare(b.name)).map((item, index) => (
                <FileRow
                  key={index}
                  item={item}
                  onRemove={sending ? undefined : () => uploads.remove([item])}
                />
              ))}
              {missing.map((mate) => (
                <p key={mate} class="toned small" data-tone="warning">
                  Its mate {mate} is not among these files.
                </p>
              ))}
              {conflict && <p class="toned small" data-tone="danger">{conflict}</p>}
            </div>
          </li>
        ))}
        {setAside.length > 0 && (
          <li>
            <span class="soft">Set aside</span>
            <div class="stack tight">
              {[...Map.groupBy(setAside, ({ reason }) => reason)].map(([reason, group]) => (
                <p key={reason} class="soft small">
                  <span class="mono">
                    {group.slice(0, 4).map(({ file }) =>
                      file.name
                    ).join(", ")}
                  </span>
                  {group.length > 4 && ` and ${group.length - 4} more`}: {reason}
                </p>
              ))}
            </div>
          </li>
        )}
      </ul>
    </Panel>
  );
}

const STATES: Record<UploadItem["state"], string> = {
  waiting: "",
  checking: "Computing MD5",
  sending: "Sending",
  done: "Uploaded, MD5 verified",
  known: "Already in the project",
  failed: "Failed",
};

function FileRow(
  { item: { name, file, state, bytes: done, error }, onRemove }: { item: UploadItem; onRemove?: () => void },
): VNode {
  const { bytes, percent } = useFormat();
  const arrived = state === "done" || state === "known";
  const share = done / (file.size || 1);
  return (
    <>
      <div class="upload-file">
        <span class="mono truncate">{name}</span>
        <span class="faint">{bytes(file.size)}</span>
        <Meter
          label={percent(share, 0)}
          parts={[{ share, tone: state === "checking" ? "neutral" : "accent" }]}
        />
        <span class="row tight soft small">{arrived && <Check size={14} />}{STATES[state]}</span>
        {onRemove && !arrived && (
          <Button small variant="plain" icon={X} tip={`Leave out ${name}`} onClick={onRemove} />
        )}
      </div>
      {error && <p class="toned small" data-tone="danger" role="alert">{error}</p>}
    </>
  );
}
