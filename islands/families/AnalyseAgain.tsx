import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Family } from "../../contract/api/families.ts";
import { needsRole, ROLE } from "../../contract/roles.ts";
import { useAction } from "../shared/use_action.ts";

export function AnalyseAgain({ family: { sampleId, state } }: { family: Family }): VNode | null {
  const { run, busy } = useAction();
  const whyNot = useRoleLevel() < ROLE.analyst && needsRole(ROLE.analyst);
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
