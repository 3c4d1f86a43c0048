import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import { needsRole, ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

export function ImportButton({ kind }: { kind: "patients" | "panel" }): VNode {
  const open = useDialogs();
  return (
    <Button
      icon={FileUp}
      whyNot={useRoleLevel() < ROLE.analyst && needsRole(ROLE.analyst)}
      onClick={() => open(() => import("./ImportDialog.tsx"), { kind })}
    >
      Import
    </Button>
  );
}
