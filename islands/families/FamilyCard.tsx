import { Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Tone } from "../../components/tone.ts";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { Family } from "../../contract/api/families.ts";
import type { FamilyState } from "../../contract/family_analysis.ts";
import { ROLE } from "../../contract/roles.ts";
import { Pedigree } from "../patient-card/pedigree/Pedigree.tsx";
import { askToConfirm } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { AnalyseAgain } from "./AnalyseAgain.tsx";

const STATES: Record<FamilyState, [string, Tone]> = {
  waiting: ["Waiting", "neutral"],
  running: ["In analysis", "info"],
  done: ["Analysed", "success"],
  outdated: ["Out of date", "warning"],
  failed: ["Failed", "danger"],
};

export function FamilyCard({ family }: { family: Family }): VNode {
  const url = useUrl();
  const open = useDialogs();
  const { run } = useAction();
  const whyNot = useWhyNotRole(ROLE.analyst);
  const { kind, members, state, reason, warnings, notes } = family;
  const [{ sampleId, sampleName, projectId, patientId }] = members;
  const [words, tone] = STATES[state];

  async function remove(): Promise<void> {
    const message = kind === "pair"
      ? "The samples stay. The tumour's MSI is scored against the workflow's baseline."
      : "The samples and the patients' relations stay.";
    if (
      await askToConfirm({
        title: `Undo the ${kind} of ${sampleName}?`,
        message,
        confirm: "Undo",
        danger: true,
      })
    ) {
      await run("DELETE /family", { sampleId });
    }
  }

  return (
    <article class="family-card" aria-label={`The ${kind} of ${sampleName}`}>
      <div class="stack">
        <div class="row">
          <h3 class="truncate">{sampleName}</h3>
          <Badge tone={tone}>{words}</Badge>
          <span class="push" />
          <Button small variant="primary" onClick={() => url.go({ project: projectId, sample: sampleId })}>
            Open variants
          </Button>
          <Button
            small
            variant="plain"
            icon={Pencil}
            tip="Change the members"
            whyNot={whyNot}
            onClick={() => open(() => import("./FamilyDialog.tsx"), { projectId, kind, family })}
          />
          <Button
            small
            variant="plain"
            icon={Trash2}
            tip={`Undo the ${kind}`}
            whyNot={whyNot}
            onClick={remove}
          />
        </div>
        <ul class="family-members">
          {members.map((member) => (
            <li key={member.sampleId}>
              <span class="soft">{member.relation}</span>
              <button
                type="button"
                class="link truncate"
                onClick={() => url.go({ project: member.projectId, sample: member.sampleId })}
              >
                {member.sampleName}
              </button>
              <span class="faint">
                {kind === "family" &&
                  (member.affected === null
                    ? "status not known"
                    : member.affected
                    ? "affected"
                    : "unaffected")}
              </span>
            </li>
          ))}
        </ul>
        {reason && <Notice tone={tone} actions={<AnalyseAgain family={family} />}>{reason}</Notice>}
        {warnings.map((text) => <Notice key={text} tone="warning">{text}</Notice>)}
        {notes.length > 0 && (
          <div class="stack tight soft small">{notes.map((text) => <p key={text}>{text}</p>)}</div>
        )}
      </div>
      {kind === "family" && patientId !== null && (
        <div class="stack">
          <Pedigree patientId={patientId} cardPath="/pro/patients" />
        </div>
      )}
    </article>
  );
}
