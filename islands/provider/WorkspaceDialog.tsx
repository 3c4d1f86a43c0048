import type { VNode } from "preact";
import { useState } from "react";
import { Checkbox, Field, TextInput } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { emailFault } from "../../contract/account_rules.ts";
import type { OrganisationDetails } from "../../contract/api/accounts.ts";
import type { ManagedWorkspace } from "../../contract/api/provider.ts";
import { InviteeFields, NO_INVITEE } from "../members/InviteeFields.tsx";
import { useAction } from "../shared/use_action.ts";

const DETAILS: [keyof OrganisationDetails, string][] = [
  ["street", "Street"],
  ["city", "City"],
  ["postCode", "Post code"],
  ["country", "Country"],
  ["companyNumber", "Company number"],
  ["vatNumber", "VAT number"],
  ["phone", "Phone"],
  ["email", "E-mail"],
];

/** Changes a workspace, or without one creates one. */
export default function WorkspaceDialog(
  { workspace, onClose }: { workspace?: ManagedWorkspace; onClose: () => void },
): VNode {
  const { run, busy } = useAction();
  const [name, setName] = useState(workspace?.workspace ?? "");
  const [trial, setTrial] = useState(workspace?.trial ?? false);
  const [owner, setOwner] = useState(NO_INVITEE);
  const [details, setDetails] = useState<Partial<OrganisationDetails>>({});
  const fault = !workspace && emailFault(owner.email.trim());

  async function save(): Promise<void> {
    const saved = workspace
      ? await run("PUT /admin/workspaces", {
        workspaceId: workspace.workspaceId,
        workspace: name,
        trial,
        details,
      })
      : await run("POST /admin/workspaces", { workspace: name, trial, ...owner });
    if (saved) onClose();
  }

  return (
    <FormDialog
      title={workspace ? "Edit the workspace" : "New workspace"}
      submit={workspace ? "Save" : "Create"}
      whyNot={(name.trim() === "" && "Give the workspace a name.") || (fault && `Owner's e-mail: ${fault}`)}
      busy={busy}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Workspace name">
        <TextInput maxLength={120} value={name} onChange={setName} />
      </Field>
      {workspace
        ? (
          <div class="form-grid">
            {DETAILS.map(([key, label]) => (
              <Field key={key} label={label} note="optional">
                <TextInput
                  maxLength={254}
                  value={details[key] ?? workspace[key] ?? ""}
                  onChange={(value) => setDetails({ ...details, [key]: value })}
                />
              </Field>
            ))}
          </div>
        )
        : <InviteeFields label="Owner's e-mail" value={owner} onChange={setOwner} />}
      <Checkbox label="Trial edition" value={trial} onChange={setTrial} />
    </FormDialog>
  );
}
