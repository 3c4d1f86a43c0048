import type { VNode } from "preact";
import { Notice } from "../../components/Notice.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { TotpState } from "../../contract/api/two_factor.ts";
import { ApiTokens } from "../api-tokens/ApiTokens.tsx";
import { DialogHost } from "../shared/dialog_host.tsx";
import { Details } from "./Details.tsx";
import { TwoFactor } from "./TwoFactor.tsx";

export default function MyProfile({ totp }: { totp: TotpState }): VNode {
  return (
    <DialogHost>
      <div class="page narrow settings">
        <h1>My profile</h1>
        {useProfile()!.needsTotp && (
          <Notice tone="warning">
            This workspace requires two-factor sign-in. Set it up below to go on.
          </Notice>
        )}
        <Details />
        <TwoFactor initial={totp} />
        <ApiTokens />
      </div>
    </DialogHost>
  );
}
