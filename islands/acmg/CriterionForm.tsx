import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Field, Select, TextInput } from "../../components/fields.tsx";
import { MAX_CRITERION_REASON, namedStrength, strengthsOf } from "../../contract/acmg_criteria.ts";
import { decisionLabel, reviewedVerdict, weighDecision } from "../../contract/acmg_review.ts";
import type { AcmgRow, AcmgView, CriterionDecision } from "../../contract/api/acmg.ts";
import { useAction } from "../shared/use_action.ts";
import { ClassBadge } from "../variant-grid/cells.tsx";
import { pointWords } from "./PointScale.tsx";

interface Props {
  call: { sampleId: number; variantId: number };
  view: AcmgView;
  row: AcmgRow;
  onDone: () => void;
}

export function CriterionForm({ call, view, row, onDone }: Props): VNode {
  const { acmgCode } = row;
  const { run, busy } = useAction();
  const [decision, setDecision] = useState<CriterionDecision>(row.strength ?? namedStrength(acmgCode));
  const [reason, setReason] = useState("");
  // What the reviewer saw when they began. After a refusal they have been told, and may save over it.
  const [seen, setSeen] = useState<number | undefined>(view.acmgVersion);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector("select")!.focus(), []);

  const decisions: CriterionDecision[] = [...strengthsOf(acmgCode).toReversed(), "not_met"];
  if (row.change) decisions.push("automatic");
  const chosen = decision === "automatic"
    ? { code: acmgCode, strength: row.automatic?.strength }
    : weighDecision(acmgCode, decision);
  const preview = reviewedVerdict(
    view.acmgData.map(({ acmgCode, strength }) => ({ code: acmgCode, strength })),
    [chosen],
    view.useClinvar,
  );
  const whyNot = reason.trim() === "" && "Give a reason first.";

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (whyNot || busy) return;
    if (
      await run("POST /acmg", { ...call, acmgCode, decision, reason, acmgVersion: seen ?? view.acmgVersion })
    ) onDone();
    else setSeen(undefined);
  }

  return (
    <form ref={form} class="criterion-form" aria-label={`Change ${acmgCode}`} onSubmit={save}>
      <Field label="Decision">
        <Select
          value={decision}
          onChange={setDecision}
          options={decisions.map((value) => ({ value, label: decisionLabel(value) }))}
        />
      </Field>
      <Field label="Reason">
        <TextInput value={reason} onChange={setReason} maxLength={MAX_CRITERION_REASON} />
      </Field>
      <div class="row">
        <span class="soft">Gives</span>
        <ClassBadge value={preview.class} long />
        <span class="soft">with {pointWords(preview.points)}</span>
        <span class="push" />
        <Button small onClick={onDone}>Cancel</Button>
        <Button small type="submit" variant="primary" busy={busy} whyNot={whyNot}>Save</Button>
      </div>
    </form>
  );
}
