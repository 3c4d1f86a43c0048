import type { VNode } from "preact";
import { Checkbox } from "../../components/fields.tsx";
import { useAction } from "../shared/use_action.ts";

interface Props {
  workspaceId: number;
  workspace: string;
  /** The workspaces that may print, once they are known. */
  printing?: number[];
}

/** The provider's choice of whether a workspace prints microbiome reports. */
export function PrintingSwitch({ workspaceId, workspace, printing }: Props): VNode {
  const { run, busy } = useAction();
  return (
    <Checkbox
      toggle
      bare
      label={`Microbiome reports of ${workspace}`}
      value={printing?.includes(workspaceId) ?? false}
      disabled={busy || !printing}
      onChange={(mayPrint) => run("PUT /admin/microbiome_reports", { workspaceId, mayPrint })}
    />
  );
}
