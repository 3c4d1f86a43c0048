import type { VNode } from "preact";
import { useState } from "react";
import { Field, Select } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { useProfile } from "../../components/viewer.ts";
import { emailFault } from "../../contract/account_rules.ts";
import type { Member } from "../../contract/api/members.ts";
import { LAST_OWNER } from "../../contract/member_rules.ts";
import { ROLE, type RoleLevel, roleName } from "../../contract/roles.ts";
import { APPLICATION_KEYS } from "../../contract/workflows.ts";
import { useAction } from "../shared/use_action.ts";
import { AppChoice, NO_APPLICATION } from "./AppChoice.tsx";
import { InviteeFields, NO_INVITEE } from "./InviteeFields.tsx";
import { ROLE_WORDS } from "./role_words.ts";

const ROLES = Object.values(ROLE).map((value) => ({ value, label: ROLE_WORDS[roleName(value)].label }));

/** Changes a member, or without one invites a new one. */
export default function MemberDialog(
  { member, lastOwner, onClose }: { member?: Member; lastOwner?: boolean; onClose: () => void },
): VNode {
  const { attempt, run, busy } = useAction();
  const isSelf = member?.userId === useProfile()?.user.userId;
  const [invitee, setInvitee] = useState(NO_INVITEE);
  const [roleLevel, setRoleLevel] = useState<RoleLevel>(
    member ? ROLE[roleName(member.roleLevel)] : ROLE.analyst,
  );
  const [apps, setApps] = useState(member?.apps ?? APPLICATION_KEYS);
  const fault = !member && emailFault(invitee.email.trim());

  async function save(): Promise<void> {
    const saved = member
      ? await attempt(async (api) => {
        const done = await api.call("PUT /members", { userId: member.userId, roleLevel, apps });
        // The navigation bar follows one's own role and applications.
        if (isSelf) location.assign(roleLevel < ROLE.owner ? "/dashboard" : location.href);
        return done;
      })
      : await run("POST /members", { ...invitee, roleLevel, apps });
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={member ? "Change access" : "Invite a member"}
      subtitle={member?.email}
      submit={member ? "Save" : "Invite"}
      whyNot={(fault && `E-mail: ${fault}`) || (apps.length === 0 && NO_APPLICATION) ||
        (Boolean(lastOwner) && roleLevel < ROLE.owner && LAST_OWNER)}
      busy={busy}
      onSubmit={save}
      onClose={onClose}
    >
      {!member && <InviteeFields label="E-mail" value={invitee} onChange={setInvitee} />}
      <Field label="Role" hint={ROLE_WORDS[roleName(roleLevel)].may}>
        <Select value={roleLevel} onChange={setRoleLevel} options={ROLES} />
      </Field>
      <AppChoice value={apps} onChange={setApps} />
    </FormDialog>
  );
}
