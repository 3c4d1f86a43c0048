import type { VNode } from "preact";
import { Field, TextInput } from "../../components/fields.tsx";

export interface InviteeDraft {
  email: string;
  firstName: string;
  lastName: string;
}

export const NO_INVITEE: InviteeDraft = { email: "", firstName: "", lastName: "" };

export function InviteeFields(
  { label, value, onChange }: { label: string; value: InviteeDraft; onChange: (value: InviteeDraft) => void },
): VNode {
  const input = (key: keyof InviteeDraft, maxLength: number): VNode => (
    <TextInput
      autoComplete="off"
      maxLength={maxLength}
      value={value[key]}
      onChange={(text) => onChange({ ...value, [key]: text })}
    />
  );
  return (
    <div class="form-grid">
      <Field label={label} wide>{input("email", 254)}</Field>
      <Field label="First name" note="optional">{input("firstName", 120)}</Field>
      <Field label="Last name" note="optional">{input("lastName", 120)}</Field>
    </div>
  );
}
