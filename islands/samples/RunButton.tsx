import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Sample } from "../../contract/api/samples.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { LANES_TO_COME } from "../upload/upload_queue.ts";
import { useUploads } from "../upload/use_uploads.ts";

export function RunButton({ sample: { sampleId, projectId, status } }: { sample: Sample }): VNode {
  const { run, busy } = useAction();
  const toProject = useUploads({ collection: "q", projectId });
  const toSample = useUploads({ collection: "q", sampleId });
  const refused = refusal("run", status, useRoleLevel());

  async function start(): Promise<void> {
    const answer = await run("POST /examination_validate", { sampleId, act: "BP" }, { quiet: true });
    if (answer) notify(answer.message, answer.status === STATUS.submitted ? "success" : "danger");
  }

  return (
    <Button
      small
      icon={Play}
      busy={busy}
      whyNot={toProject.sending || toSample.sending ? LANES_TO_COME : refused?.message}
      tip={status === STATUS.wrong ? "Valide examination" : undefined}
      onClick={start}
    >
      {status === STATUS.wrong ? "Run again" : "Run"}
    </Button>
  );
}
