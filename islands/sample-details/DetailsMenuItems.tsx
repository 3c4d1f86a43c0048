import { ClipboardList, FileCheck, UserRound, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { MenuItem } from "../../components/Menu.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { ROLE } from "../../contract/roles.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useAction } from "../shared/use_action.ts";

export function DetailsMenuItems({ sample }: { sample: Sample }): VNode {
  const { sampleId, patientId, statim, readyForReport } = sample;
  const open = useDialogs();
  const { run } = useAction();
  const cannotSee = useWhyNotRole(ROLE.viewer);
  const cannotMark = useWhyNotRole(ROLE.analyst);
  return (
    <>
      <MenuItem
        icon={ClipboardList}
        whyNot={cannotSee}
        onClick={() => open(() => import("./SampleDetailsDialog.tsx"), { sampleId })}
      >
        Sample details
      </MenuItem>
      {patientId && (
        <MenuItem icon={UserRound} whyNot={cannotSee} href={`/pro/patients?patient=${patientId}`}>
          Patient card
        </MenuItem>
      )}
      <MenuItem
        icon={Zap}
        whyNot={cannotMark}
        onClick={() => run("PATCH /examination", { sampleId, statim: !statim })}
      >
        {statim ? "Unmark statim" : "Mark statim"}
      </MenuItem>
      <MenuItem
        icon={FileCheck}
        whyNot={cannotMark}
        onClick={() => run("PATCH /examination", { sampleId, readyForReport: !readyForReport })}
      >
        {readyForReport ? "Unmark ready for report" : "Mark ready for report"}
      </MenuItem>
      <hr />
    </>
  );
}
