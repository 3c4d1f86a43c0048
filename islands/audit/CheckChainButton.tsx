import { ShieldCheck } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useFormat } from "../../components/viewer.ts";
import { tell } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";

export function CheckChainButton(): VNode {
  const { run, busy } = useAction();
  const { integer } = useFormat();

  async function check(): Promise<void> {
    const found = await run("GET /admin/audit_check", {});
    if (!found) return;
    if (found.problem) return await tell("The audit log is broken", found.problem);
    await tell(
      "The audit log is whole",
      <div class="stack">
        <p>All {integer(found.checked)} events, of every workspace, match their hashes. The head is:</p>
        <code>{found.head}</code>
        <p>
          Keep it away from this server. Given to{" "}
          <code>readout audit verify --head</code>, it shows whether the end of the log was cut off since.
        </p>
      </div>,
    );
  }

  return <Button icon={ShieldCheck} busy={busy} onClick={check}>Verify the chain</Button>;
}
