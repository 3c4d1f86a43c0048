import type { VNode } from "preact";
import { useState } from "react";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import { hasFaults, PASSWORD_HINT, passwordFaults } from "../../contract/account_rules.ts";
import { tell } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";

export default function PasswordDialog({ onClose }: { onClose: () => void }): VNode {
  const { run, busy } = useAction();
  const [values, setValues] = useState({ password: "", verify: "" });
  const [tried, setTried] = useState(false);
  const faults = passwordFaults(values.password, values.verify);

  async function submit(): Promise<void> {
    setTried(true);
    if (hasFaults(faults)) {
      return await tell("POZOR!", <p lang="cs">Zadané údaje nejsou platné. Opravte je, prosím.</p>);
    }
    const passwords = { newPassword: values.password, repeatedPassword: values.verify };
    if (await run("POST /change_password", passwords)) onClose();
  }

  function field(name: keyof typeof values, label: string, hint?: string): VNode {
    const fault = tried ? faults[name] : undefined;
    return (
      <Field label={label} hint={fault ? <span class="toned" data-tone="danger">{fault}</span> : hint}>
        <TextInput
          type="password"
          autocomplete="new-password"
          aria-invalid={fault ? true : undefined}
          value={values[name]}
          onChange={(value) => setValues((before) => ({ ...before, [name]: value }))}
        />
      </Field>
    );
  }

  return (
    <FormDialog
      title="Change password"
      subtitle="This ends your other sign-ins and all your personal tokens."
      onClose={onClose}
      onSubmit={submit}
      submit="OK"
      busy={busy}
    >
      {field("password", "New password", PASSWORD_HINT)}
      {field("verify", "Password again")}
    </FormDialog>
  );
}
