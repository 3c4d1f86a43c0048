import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

export function SignInSettings(): VNode {
  const { data, error } = useQuery("GET /totp_requirement", {});
  const { run } = useAction();
  return (
    <Panel title="Sign-in" padded>
      <div class="setting">
        <Checkbox
          toggle
          label="Require two-factor sign-in"
          disabled={!data}
          value={data?.required ?? false}
          onChange={(required) => run("PUT /totp_requirement", { required })}
        />
        <p>
          A member without it can reach only their profile, and their personal tokens stop working, until they
          set it up. {data && `Members without it: ${data.membersWithout}.`}
        </p>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
    </Panel>
  );
}
