import type { VNode } from "preact";
import { useState } from "react";
import { ApiError } from "../../client/api_client.ts";
import { Button } from "../../components/Button.tsx";
import { Field, TextArea } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { MAX_COMMENT, NO_CLASS } from "../../contract/classes.ts";
import { NO_TIER } from "../../contract/tiers.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { useAction } from "../shared/use_action.ts";
import { type ClassSlot, useReview } from "../workbench/review.ts";
import { ClassHistory, Partners } from "./class_tables.tsx";
import { ClassFields } from "./ClassFields.tsx";
import { type TierDraft, TierFields } from "./TierFields.tsx";
import { VariantDialog, type VariantDialogProps } from "./VariantDialog.tsx";

type Pane = ClassSlot | "tier" | "comment" | "history" | "partners";

export function ClassDialog({ row, first, onClose }: VariantDialogProps & { first: Pane }): VNode {
  const { sampleId, variantId } = row;
  const review = useReview();
  const whyNot = review.whyNot("classify");
  const isSomatic = review.project.analysisType === ANALYSIS_TYPE.somatic;
  const { attempt, busy } = useAction();
  const [pane, setPane] = useState(first);
  const slot = first === "A" || first === "B" ? first : undefined;
  const before = slot ? row[`class${slot}`] ?? NO_CLASS : NO_CLASS;
  const [value, setValue] = useState(before);
  const [description, setDescription] = useState("");
  const [tiering, setTiering] = useState<TierDraft>({ tier: row.tier ?? NO_TIER, tierNote: "" });
  const [comment, setComment] = useState(row.comment ?? "");
  const [conflict, setConflict] = useState<{ message: string; classVersion: number }>();

  const classChanged = slot !== undefined && (value !== before || description !== "");
  const tierChanged = tiering.tier !== (row.tier ?? NO_TIER) || tiering.tierNote !== "";
  const commentChanged = comment !== (row.comment ?? "");

  async function save(): Promise<void> {
    const saved = await attempt(async (api) => {
      try {
        return await api.call("POST /change_interpretation", {
          sampleId,
          variantId,
          classVersion: conflict?.classVersion ?? row.classVersion,
          ...classChanged && { [`classValue${slot}`]: value, [`description${slot}`]: description },
          ...tierChanged && tiering,
          ...commentChanged && { comment },
        });
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "conflict")) throw error;
        // What was typed stays. Having been told, the reviewer may save it over the colleague's.
        const { classVersion } = await api.call("GET /change_interpretation", { sampleId, variantId });
        setConflict({ message: error.message, classVersion });
      }
    });
    if (saved) onClose();
  }

  const whyNotSave = whyNot ?? (!classChanged && !tierChanged && !commentChanged && "Nothing has changed.");
  return (
    <VariantDialog
      title="Change Internal Class"
      size="medium"
      row={row}
      onClose={onClose}
      onSubmit={() => whyNotSave || save()}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy} whyNot={whyNotSave}>
            {conflict ? "Save mine anyway" : "Save"}
          </Button>
        </>
      }
    >
      <Tabs
        label="Interpretation"
        value={pane}
        onChange={setPane}
        tabs={[
          { key: "A", label: "Change value A", whyNot: slot !== "A" && "Open class A to change it." },
          { key: "B", label: "Change value B", whyNot: slot !== "B" && "Open class B to change it." },
          ...isSomatic ? [{ key: "tier" as const, label: "Tier" }] : [],
          { key: "comment", label: "Variant Comments" },
          { key: "history", label: "History" },
          { key: "partners", label: "Partners" },
        ]}
      />
      {conflict && <Notice tone="warning">{conflict.message}</Notice>}
      {pane === slot && (
        <ClassFields
          {...{ slot, value }}
          onChange={setValue}
          disabled={Boolean(whyNot)}
          note={{ label: "Description of change", value: description, onChange: setDescription }}
        />
      )}
      {pane === "tier" && (
        <TierFields row={row} value={tiering} onChange={setTiering} disabled={Boolean(whyNot)} />
      )}
      {pane === "comment" && (
        <Field
          label="Comment"
          hint="It belongs to the variant: it shows in every sample that carries it, and in their reports."
        >
          <TextArea
            rows={8}
            value={comment}
            onChange={setComment}
            maxLength={MAX_COMMENT}
            disabled={Boolean(whyNot)}
          />
        </Field>
      )}
      {pane === "history" && <ClassHistory row={row} />}
      {pane === "partners" && <Partners row={row} />}
    </VariantDialog>
  );
}
