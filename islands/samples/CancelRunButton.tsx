import { CircleStop } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";

export function CancelRunButton({ sample: { sampleId, sampleName, status } }: { sample: Sample }): VNode {
  const { run, busy } = useAction();

  async function cancel(): Promise<void> {
    const sure = await askToConfirm({
      title: `Cancel the analysis of ${sampleName}?`,
      message: "Its files and any earlier results stay. A new run starts from the beginning.",
      confirm: "Cancel analysis",
      decline: "Keep running",
      danger: true,
    });
    if (sure) await run("POST /examination_cancel", { sampleId });
  }

  return (
    <Button
      small
      variant="plain"
      icon={CircleStop}
      aria-label={`Cancel the analysis of ${sampleName}`}
      busy={busy}
      whyNot={refusal("cancel", status, useRoleLevel())?.message}
      onClick={cancel}
    >
      Cancel
    </Button>
  );
}
