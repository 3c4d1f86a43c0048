import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Output } from "../../contract/api/api.ts";
import type { TotpState } from "../../contract/api/two_factor.ts";
import { askForText, tell } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { SetupDialog } from "./SetupDialog.tsx";

const CODE = "Code from the app, or a recovery code";

export function TwoFactor({ initial }: { initial: TotpState }): VNode {
  const { needsTotp } = useProfile()!;
  const { enabled, recoveryCodesLeft, requiredBy } = useQuery("GET /totp", {}, { initial }).data!;
  const { run, busy } = useAction();
  const [setup, setSetup] = useState<Output<"POST /totp">>();
  const required = requiredBy.length > 0 && `Required by ${requiredBy.join(", ")}.`;

  async function confirm(code: string): Promise<void> {
    const done = await run("PUT /totp", { code });
    if (!done) return;
    setSetup(undefined);
    await showRecoveryCodes(done.recoveryCodes);
    if (needsTotp) location.assign("/pro");
  }

  async function renew(): Promise<void> {
    const code = await askForText({ title: "Replace your recovery codes", label: CODE });
    const done = code && await run("POST /recovery_codes", { code });
    if (done) await showRecoveryCodes(done.recoveryCodes);
  }

  async function switchOff(): Promise<void> {
    const message = required && `${required} You cannot work there until you set it up again.`;
    const title = "Switch two-factor sign-in off";
    const code = await askForText({ title, message, label: CODE, confirm: "Switch off", danger: true });
    if (code) await run("DELETE /totp", { code });
  }

  const tools = enabled
    ? (
      <>
        <Button onClick={renew}>New recovery codes</Button>
        <Button onClick={switchOff}>Switch off</Button>
      </>
    )
    : <Button busy={busy} onClick={async () => setSetup(await run("POST /totp", {}))}>Set up</Button>;
  return (
    <Panel
      title={
        <>
          Two-factor sign-in <Badge tone={enabled ? "success" : "neutral"}>{enabled ? "On" : "Off"}</Badge>
        </>
      }
      tools={tools}
      padded
    >
      <p class="soft">
        {enabled
          ? `Signing in asks for a code from your authenticator app. Recovery codes left: ${recoveryCodesLeft}.`
          : "With a code from an authenticator app, a stolen password alone cannot open your account."}{" "}
        {required}
      </p>
      {setup && (
        <SetupDialog
          {...setup}
          busy={busy}
          onConfirm={confirm}
          onClose={() => setSetup(undefined)}
        />
      )}
    </Panel>
  );
}

function showRecoveryCodes(codes: string[]): Promise<void> {
  return tell(
    "Save your recovery codes",
    <div class="stack">
      <p>Each signs you in once without your phone. Keep them somewhere safe: they are not shown again.</p>
      <ul class="plain-list mono recovery-codes">{codes.map((code) => <li key={code}>{code}</li>)}</ul>
    </div>,
  );
}
