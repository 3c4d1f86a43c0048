import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Family } from "../../contract/api/families.ts";
import { ROLE } from "../../contract/roles.ts";
import { useAction } from "../shared/use_action.ts";

export function AnalyseAgain({ family: { sampleId, state } }: { family: Family }): VNode | null {
  const { run, busy } = useAction();
  const whyNot = useWhyNotRole(ROLE.analyst);
  if (state !== "outdated" && state !== "failed") return null;
  return (
    <Button
      small
      icon={RefreshCw}
      {...{ busy, whyNot }}
      onClick={() => run("POST /family", { sampleId }, { quiet: true })}
    >
      Analyse again
    </Button>
  );
}
