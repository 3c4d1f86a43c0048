import type { VNode } from "preact";
import { useState } from "react";
import { Facts } from "../../components/Facts.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import type { Applicant, Registration } from "../../contract/api/registrations.ts";
import { AppChoice, NO_APPLICATION } from "../members/AppChoice.tsx";
import { useAction } from "../shared/use_action.ts";

const joined = (parts: (string | null)[], between: string): string => parts.filter(Boolean).join(between);

function describe({ titleBefore, firstName, lastName, titleAfter, email, phone }: Applicant): string {
  return joined([joined([titleBefore, firstName, lastName, titleAfter], " "), email, phone], ", ");
}

export default function ApproveDialog(
  { registration, onClose }: { registration: Registration; onClose: () => void },
): VNode {
  const { registrationId, name, street, postCode, city, country, people: [owner, ...analysts] } =
    registration;
  const { run, busy } = useAction();
  const [apps, setApps] = useState(registration.apps);
  const [trial, setTrial] = useState(false);
  return (
    <FormDialog
      title="Approve the registration"
      subtitle="This creates the workspace and invites its users."
      submit="Approve"
      whyNot={apps.length === 0 && NO_APPLICATION}
      busy={busy}
      onSubmit={async () =>
        await run("POST /admin/registration_approve", { registrationId, apps, trial }) && onClose()}
      onClose={onClose}
    >
      <Facts
        facts={{
          Workspace: name,
          Address: joined([street, joined([postCode, city], " "), country], ", "),
          Owner: describe(owner),
          Analysts: analysts.map(describe).join("; "),
        }}
      />
      <AppChoice value={apps} onChange={setApps} />
      <Checkbox label="Trial edition" value={trial} onChange={setTrial} />
    </FormDialog>
  );
}
