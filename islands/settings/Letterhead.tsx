import { ImageUp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Field, TextArea, TextInput } from "../../components/fields.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useProfile } from "../../components/viewer.ts";
import type { WorkspaceSettings } from "../../contract/api/workspace_settings.ts";
import { LOGO } from "../../contract/logo.ts";
import { toBase64 } from "../shared/to_base64.ts";
import { useAction } from "../shared/use_action.ts";
import { useLeaveWarning } from "../shared/use_leave_warning.ts";

export function Letterhead({ settings }: { settings: WorkspaceSettings }): VNode {
  const { bytes } = useFormat();
  const { run, attempt, busy } = useAction();
  const [labName, setName] = useState(settings.labName ?? "");
  const [labAddress, setAddress] = useState(settings.labAddress ?? "");
  const changed = labName.trim() !== (settings.labName ?? "") ||
    labAddress.trim() !== (settings.labAddress ?? "");
  useLeaveWarning(changed);

  function setLogo([file]: File[]): void {
    attempt(async (api) => {
      if (file.size > LOGO.maxBytes) {
        throw new Error(`${file.name} is over the limit of ${bytes(LOGO.maxBytes)}.`);
      }
      return await api.call("PUT /workspace_settings", {
        logo: `data:${file.type};base64,${await toBase64(file)}`,
      });
    });
  }

  return (
    <Panel
      title="Report letterhead"
      padded
      tools={
        <Button
          variant="primary"
          busy={busy}
          whyNot={!changed && "Nothing has changed."}
          onClick={() => run("PUT /workspace_settings", { labName, labAddress })}
        >
          Save
        </Button>
      }
    >
      <div class="form-grid">
        <div class="stack">
          <Field label="Laboratory name">
            <TextInput
              value={labName}
              onChange={setName}
              maxLength={120}
              placeholder={useProfile()?.workspace?.workspace}
            />
          </Field>
          <Field label="Address" hint="Reports that are already signed keep the letterhead that they had.">
            <TextArea value={labAddress} onChange={setAddress} maxLength={300} rows={4} />
          </Field>
        </div>
        <div class="field">
          <span class="field-label">Logo</span>
          <div class="logo-preview">
            {settings.logo
              ? <img src={settings.logo} alt="The laboratory's logo" />
              : <span>PNG or JPEG, up to {bytes(LOGO.maxBytes)}</span>}
          </div>
          <div class="row">
            <FileButton icon={ImageUp} accept={LOGO.types.join()} onFiles={setLogo}>Choose a logo</FileButton>
            {settings.logo && (
              <Button
                variant="plain"
                onClick={() => run("PUT /workspace_settings", { logo: null })}
              >
                Remove
              </Button>
            )}
          </div>
        </div>
      </div>
    </Panel>
  );
}
