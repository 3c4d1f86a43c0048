import type { VNode } from "preact";
import { useState } from "react";
import { Field, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import type { Sample } from "../../contract/api/samples.ts";
import { WarningsNotice } from "../quality/WarningsNotice.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";

interface Props {
  sample: Sample;
  onRejected?: () => void;
  onClose: () => void;
}

export default function RejectQcDialog(
  { sample: { sampleId, projectId, sampleName, warnings }, onRejected, onClose }: Props,
): VNode {
  const url = useUrl();
  const { attempt, busy } = useAction();
  const [reason, setReason] = useState("");
  const whyNot = reason.trim() === "" && "Give a reason.";

  function reject(): void {
    attempt(async (api) => {
      const answer = await api.call("POST /examination_reject", { sampleId, reason });
      onClose();
      onRejected?.();
      if (url.get("sample")) url.go({ project: projectId });
      return answer;
    });
  }

  return (
    <FormDialog
      title="Reject QC"
      subtitle={sampleName}
      onClose={onClose}
      onSubmit={reject}
      submit="Reject QC"
      whyNot={whyNot}
      busy={busy}
      danger
    >
      <WarningsNotice warnings={warnings} />
      <p class="soft">
        The sample's results and QC reports are discarded. Its uploaded files stay, so it can be run again,
        also with more reads, or removed.
      </p>
      <Field label="Reason" hint="Everyone in the workspace sees it in the list of samples.">
        <TextInput value={reason} onChange={setReason} maxLength={500} />
      </Field>
    </FormDialog>
  );
}
