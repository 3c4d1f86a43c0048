import type { VNode } from "preact";
import { useState } from "react";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import { classLabel, NO_CLASS } from "../../contract/classes.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import { useAction } from "../shared/use_action.ts";
import { ClassFields } from "../variant-dialogs/ClassFields.tsx";
import { type ClassSlot, useReview } from "../workbench/review.ts";

export function CnvClassDialog(
  { row, slot, onClose }: { row: CnvFinding; slot: ClassSlot; onClose: () => void },
): VNode {
  const whyNot = useReview().whyNot("preselect");
  const { run, busy } = useAction();
  const stored = { value: row[`class${slot}`] ?? NO_CLASS, note: row[`class${slot}Note`] ?? "" };
  const [opened] = useState(stored.value);
  const [value, setValue] = useState(stored.value);
  const [note, setNote] = useState(stored.note);
  const overtaken = !busy && stored.value !== opened;

  async function save(): Promise<void> {
    const { sampleId, cnvId } = row;
    if (await run("POST /cnv_class", { sampleId, cnvId, slot, value, note, seenValue: stored.value })) {
      onClose();
    }
  }

  return (
    <FormDialog
      title={`Class ${slot}: ${cnvLabel(row)}`}
      subtitle={`In ${row.sampleName} only. The report prints it with its description.`}
      size="medium"
      submit={overtaken ? "Save mine anyway" : "Save"}
      whyNot={whyNot ?? (value === stored.value && note === stored.note && "Nothing has changed.")}
      {...{ busy, onClose }}
      onSubmit={save}
    >
      {overtaken && (
        <Notice tone="warning">A colleague has just changed it to: {classLabel(stored.value)}</Notice>
      )}
      <p class="soft">
        Suggested from gene dosage: <strong>{row.dosageLabel}</strong>. {row.dosageReason}
      </p>
      <ClassFields
        {...{ slot, value }}
        onChange={setValue}
        disabled={Boolean(whyNot)}
        note={{ label: "Description", value: note, onChange: setNote, disabled: value === NO_CLASS }}
      />
    </FormDialog>
  );
}
