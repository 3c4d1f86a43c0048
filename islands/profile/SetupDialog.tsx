import type { VNode } from "preact";
import { useState } from "react";
import { Field, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";

interface Props {
  secret: string;
  qrRows: string[];
  busy: boolean;
  onConfirm: (code: string) => void;
  onClose: () => void;
}

export function SetupDialog({ secret, qrRows, busy, onConfirm, onClose }: Props): VNode {
  const [code, setCode] = useState("");
  const modules = qrRows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`)
  );
  return (
    <FormDialog
      title="Set up two-factor sign-in"
      subtitle="Scan this with an authenticator app, or type the key into it."
      onClose={onClose}
      onSubmit={() => onConfirm(code)}
      submit="Switch on"
      whyNot={!code.trim() && "Enter the code."}
      busy={busy}
    >
      <figure class="qr-code">
        <svg viewBox={`0 0 ${qrRows.length} ${qrRows.length}`} role="img" aria-label="QR code of the key">
          <path d={modules.join("")} />
        </svg>
        <figcaption class="mono">{secret.replace(/.{4}(?!$)/g, "$& ")}</figcaption>
      </figure>
      <Field label="Code from the app">
        <TextInput
          value={code}
          onChange={setCode}
          inputMode="numeric"
          autocomplete="one-time-code"
          maxLength={7}
        />
      </Field>
    </FormDialog>
  );
}
