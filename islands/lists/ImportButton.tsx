import { FileUp } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import { ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";

export function ImportButton({ kind }: { kind: "patients" | "panel" }): VNode {
  const open = useDialogs();
  return (
    <Button
      icon={FileUp}
      whyNot={useWhyNotRole(ROLE.analyst)}
      onClick={() => open(() => import("./ImportDialog.tsx"), { kind })}
    >
      Import
    </Button>
  );
}
