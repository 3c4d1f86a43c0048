import { Check, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Meter } from "../../components/Meter.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { UploadItem, UploadQueue } from "./upload_queue.ts";

const STATES: Record<UploadItem["state"], string> = {
  waiting: "",
  checking: "Computing MD5",
  sending: "Sending",
  done: "Uploaded, MD5 verified",
  known: "Already there",
  failed: "Failed",
};

interface Props {
  item: UploadItem;
  uploads: UploadQueue;
  /** In place of the name, where files come from several folders. */
  place?: string;
}

export function UploadRow({ item, uploads, place }: Props): VNode {
  const { bytes, percent } = useFormat();
  const { name, path, file, state, error } = item;
  const arrived = state === "done" || state === "known";
  const share = arrived ? 1 : item.bytes / (file.size || 1);
  return (
    <>
      <div class="upload-file">
        <span class={place ? "mono upload-path" : "mono truncate"} title={path}>
          {place ?? file.name}
        </span>
        <span class="faint">{bytes(file.size)}</span>
        <Meter
          label={percent(share, 0)}
          parts={[{ share, tone: state === "checking" ? "neutral" : "accent" }]}
        />
        <span class="row tight soft small">{arrived && <Check size={14} />}{STATES[state]}</span>
        {!uploads.sending && !arrived && (
          <Button
            small
            variant="plain"
            icon={X}
            tip={`Leave out ${place ?? file.name}`}
            onClick={() => uploads.remove([item])}
          />
        )}
      </div>
      {name !== file.name.normalize("NFC") && (
        <p class="soft small">
          Sent as <span class="mono">{name}</span>
        </p>
      )}
      {error && <p class="toned small" data-tone="danger" role="alert">{error}</p>}
    </>
  );
}
