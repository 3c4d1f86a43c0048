import type { VNode } from "preact";
import { useState } from "react";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { emailFault } from "../../contract/account_rules.ts";
import type { ManagedWorkspace } from "../../contract/api/provider.ts";
import { InviteeFields, NO_INVITEE } from "../members/InviteeFields.tsx";
import { useAction } from "../shared/use_action.ts";

export default function AddOwnerDialog(
  { workspace: { workspaceId, workspace }, onClose }: { workspace: ManagedWorkspace; onClose: () => void },
): VNode {
  const { run, busy } = useAction();
  const [owner, setOwner] = useState(NO_INVITEE);
  const fault = emailFault(owner.email.trim());
  return (
    <FormDialog
      title="Add an owner"
      subtitle={workspace}
      submit="Add"
      whyNot={fault && `Owner's e-mail: ${fault}`}
      busy={busy}
      onSubmit={async () => await run("POST /admin/workspace_owner", { workspaceId, ...owner }) && onClose()}
      onClose={onClose}
    >
      <Notice tone="warning">
        An owner sees all of the workspace's patient data. Its members list and its audit log will show this.
      </Notice>
      <InviteeFields label="Owner's e-mail" value={owner} onChange={setOwner} />
    </FormDialog>
  );
}
