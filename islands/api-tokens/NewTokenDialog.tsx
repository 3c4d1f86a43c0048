import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, Select, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useProfile } from "../../components/viewer.ts";
import { roleName } from "../../contract/roles.ts";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";

const LIFETIMES = [7, 30, 90, 365].map((value) => ({ value, label: `${value} days` }));

export function NewTokenDialog({ onClose }: { onClose: () => void }): VNode {
  const { workspace, roleLevel } = useProfile()!;
  const { run, busy } = useAction();
  const [name, setName] = useState("");
  const [days, setDays] = useState(90);
  const [token, setToken] = useState<string>();

  if (token) return <ShownOnce token={token} onClose={onClose} />;
  return (
    <FormDialog
      title="New API token"
      subtitle={`It works as you, the ${roleName(roleLevel)}, in ${workspace?.workspace}.`}
      submit="Create"
      whyNot={name.trim() === "" && "Give the token a name."}
      busy={busy}
      onSubmit={async () => setToken((await run("POST /api_tokens", { name, days }))?.token)}
      onClose={onClose}
    >
      <Field label="Name" hint="What will use it, such as the sequencer's upload script.">
        <TextInput maxLength={80} value={name} onChange={setName} />
      </Field>
      <Field label="Expires after">
        <Select value={days} onChange={setDays} options={LIFETIMES} />
      </Field>
    </FormDialog>
  );
}

function ShownOnce({ token, onClose }: { token: string; onClose: () => void }): VNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(token);
      notify("The token has been copied.", "success");
    } catch {
      notify("The browser does not allow copying here. Select the token and copy it.");
    }
  }

  return (
    <Dialog
      title="Your new API token"
      size="medium"
      onClose={onClose}
      footer={
        <>
          <Button icon={Copy} onClick={copy}>Copy</Button>
          <Button variant="primary" onClick={onClose}>Done</Button>
        </>
      }
    >
      <Notice tone="warning">It is shown this once. Keep it as you would a password.</Notice>
      <Field
        label="Token"
        hint={
          <>
            Set it as <code>READOUT_TOKEN</code>, or send it in the <code>Authorization</code> header.
          </>
        }
      >
        <input
          class="input mono"
          readOnly
          value={token}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Field>
    </Dialog>
  );
}
