import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import { ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import type { EraseProps } from "./ErasePatientDialog.tsx";

export function EraseButton(props: Omit<EraseProps, "onClose">): VNode {
  const open = useDialogs();
  return (
    <Button
      small
      variant="plain"
      icon={Trash2}
      tip="Delete"
      whyNot={useWhyNotRole(ROLE.owner)}
      onClick={() => open(() => import("./ErasePatientDialog.tsx"), props)}
    />
  );
}
