import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useProfile } from "../../components/viewer.ts";
import { notifyOnNextPage } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";

const LABELS = {
  firstName: "First name",
  lastName: "Last name",
  titleBefore: "Title before name",
  titleAfter: "Title after name",
  nick: "Nick",
  phone: "Phone",
};
type Detail = keyof typeof LABELS;
const DETAILS = Object.keys(LABELS) as Detail[];

export function Details(): VNode {
  const { user } = useProfile()!;
  const { run, busy } = useAction();
  const [edits, setEdits] = useState<Partial<Record<Detail, string>>>({});
  const changed = DETAILS.some((name) => name in edits && edits[name] !== (user[name] ?? ""));

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const saved = await run("PUT /profile", edits, { quiet: true });
    if (!saved) return;
    // The navbar shows the name too.
    notifyOnNextPage(saved.message);
    location.reload();
  }

  return (
    <form onSubmit={save}>
      <Panel
        title={user.email}
        padded
        tools={
          <Button type="submit" variant="primary" busy={busy} whyNot={!changed && "Nothing has changed."}>
            Save
          </Button>
        }
      >
        <div class="form-grid">
          {DETAILS.map((name) => (
            <Field key={name} label={LABELS[name]}>
              <TextInput
                value={edits[name] ?? user[name] ?? ""}
                maxLength={name === "phone" ? 40 : 120}
                onChange={(value) => setEdits((before) => ({ ...before, [name]: value }))}
              />
            </Field>
          ))}
        </div>
      </Panel>
    </form>
  );
}
