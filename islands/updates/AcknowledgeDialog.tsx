import type { VNode } from "preact";
import { useState } from "react";
import { Field, TextArea } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { MAX_ALERT_NOTE } from "../../contract/alerts.ts";
import type { Alert, AlertedSample } from "../../contract/api/updates.ts";
import { useAction } from "../shared/use_action.ts";
import { variantName } from "../variant-grid/variant_words.ts";

interface Props {
  /** As it was when the dialog opened. */
  alert: Alert;
  /** As it is now: a running update may have added samples. */
  latest?: Alert;
  onClose: () => void;
}

export function AcknowledgeDialog({ alert, latest = alert, onClose }: Props): VNode {
  const { run, busy } = useAction();
  const [note, setNote] = useState("");
  const open = latest.samples.filter(({ acknowledgement }) => !acknowledgement);
  const added = open.filter(({ sampleId }) => !alert.samples.some((seen) => seen.sampleId === sampleId));
  const names = (samples: AlertedSample[]): string => samples.map(({ sampleName }) => sampleName).join(", ");

  async function submit(): Promise<void> {
    const sampleIds = open.map(({ sampleId }) => sampleId);
    if (await run("POST /alert_acknowledgement", { alertId: alert.alertId, sampleIds, note })) onClose();
  }

  return (
    <FormDialog
      title="Acknowledge the change"
      subtitle={variantName(alert)}
      submit="Acknowledge"
      busy={busy}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="stack">
        <p>Your name is recorded for {names(open)}. Classes and reports stay as they are.</p>
        {added.length > 0 && <Notice tone="warning">Added since you opened this: {names(added)}.</Notice>}
        <Field label="Note" note="optional" hint="What was decided, or who was told.">
          <TextArea value={note} onChange={setNote} maxLength={MAX_ALERT_NOTE} />
        </Field>
      </div>
    </FormDialog>
  );
}
