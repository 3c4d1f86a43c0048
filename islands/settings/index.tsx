import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import type { WorkspaceSettings } from "../../contract/api/workspace_settings.ts";
import { AcmgSettings } from "../acmg/AcmgSettings.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { Letterhead } from "./Letterhead.tsx";
import { SignInSettings } from "./SignInSettings.tsx";

/** What an owner decides for the whole workspace. */
export default function Settings({ initial }: { initial: WorkspaceSettings }): VNode {
  const { settings } = useQuery("GET /workspace_settings", {}, { initial: { settings: initial } }).data!;
  const partners = useQuery("GET /partner_sharing", {});
  const { run } = useAction();
  return (
    <div class="page narrow settings">
      <h1>Settings</h1>
      <Letterhead settings={settings} />
      <Panel title="Review" padded>
        <div class="setting">
          <Checkbox
            toggle
            label="Require two reviewers"
            value={settings.requireTwoReviewers}
            onChange={(requireTwoReviewers) => run("PUT /workspace_settings", { requireTwoReviewers })}
          />
          <p>A variant can be signed out only when its classes A and B come from two different people.</p>
        </div>
        <div class="setting">
          <Checkbox
            toggle
            label="Share classes with partners"
            disabled={!partners.data}
            value={partners.data?.sharing ?? false}
            onChange={(sharing) => run("POST /partner_sharing", { sharing })}
          />
          <p>
            Other workspaces on this server that also share see your classes, their descriptions and who set
            them, and you see theirs. Samples, patients and comments are never shared.
          </p>
        </div>
        {partners.error && <Notice tone="danger">{partners.error}</Notice>}
      </Panel>
      <AcmgSettings />
      <SignInSettings />
    </div>
  );
}
