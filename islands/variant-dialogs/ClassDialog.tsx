import { History, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { ApiError } from "../../client/api_client.ts";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Field, TextArea, TextInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { CLASSES, MAX_CLASS_NOTE, MAX_COMMENT, NO_CLASS } from "../../contract/classes.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ClassBadge } from "../variant-grid/cells.tsx";
import { type ClassSlot, useReview } from "../workbench/review.ts";
import { VariantDialog, type VariantDialogProps } from "./VariantDialog.tsx";

type Pane = ClassSlot | "comment" | "history" | "partners";

export function ClassDialog({ row, first, onClose }: VariantDialogProps & { first: Pane }): VNode {
  const { sampleId, variantId } = row;
  const whyNot = useReview().whyNot("classify");
  const { attempt, busy } = useAction();
  const [pane, setPane] = useState(first);
  const slot = first === "A" || first === "B" ? first : undefined;
  const before = slot ? row[`class${slot}`] ?? NO_CLASS : NO_CLASS;
  const [value, setValue] = useState(before);
  const [description, setDescription] = useState("");
  const [comment, setComment] = useState(row.comment ?? "");
  const [conflict, setConflict] = useState<{ message: string; classVersion: number }>();

  const classChanged = slot !== undefined && (value !== before || description !== "");
  const commentChanged = comment !== (row.comment ?? "");

  async function save(): Promise<void> {
    const saved = await attempt(async (api) => {
      try {
        return await api.call("POST /change_interpretation", {
          sampleId,
          variantId,
          classVersion: conflict?.classVersion ?? row.classVersion,
          ...classChanged && { [`classValue${slot}`]: value, [`description${slot}`]: description },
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

  const whyNotSave = whyNot ?? (!classChanged && !commentChanged && "Nothing has changed.");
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
          { key: "comment", label: "Variant Comments" },
          { key: "history", label: "History" },
          { key: "partners", label: "Partners" },
        ]}
      />
      {conflict && <Notice tone="warning">{conflict.message}</Notice>}
      {pane === slot && (
        <>
          <fieldset class="class-options" aria-label={`Class ${slot}`} disabled={Boolean(whyNot)}>
            {[...CLASSES.toReversed(), NO_CLASS].map((option) => (
              <label key={option} class="checkbox">
                <input
                  type="radio"
                  name="class"
                  checked={option === value}
                  onChange={() => setValue(option)}
                />
                {option === NO_CLASS ? "No class" : <ClassBadge value={option} long />}
              </label>
            ))}
          </fieldset>
          <Field label="Description of change" hint={`${description.length} / ${MAX_CLASS_NOTE}`}>
            <TextInput
              value={description}
              onChange={setDescription}
              maxLength={MAX_CLASS_NOTE}
              disabled={Boolean(whyNot)}
            />
          </Field>
        </>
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

function Verdict(
  { value, user, note }: { value: number | null; user: string | null; note: string | null },
): VNode {
  return (
    <div class="verdict">
      <span class="row">
        <ClassBadge value={value} />
        {value !== null && <span class="faint small">{user}</span>}
      </span>
      {note && <span class="prose small">{note}</span>}
    </div>
  );
}

function ClassHistory({ row: { sampleId, variantId } }: { row: VariantRow }): VNode {
  const { dateTime } = useFormat();
  const { data, error } = useQuery("GET /change_interpretation", { sampleId, variantId, what: "hist" });
  return (
    <DataTable
      label="Changes"
      rows={data?.classHistory ?? undefined}
      error={error}
      rowKey={({ classVersion }) => classVersion}
      columns={[
        {
          key: "made",
          header: "When",
          cell: (one) => (
            <div class="verdict">
              {dateTime(one.made)}
              <span class="faint small">{one.userName}</span>
            </div>
          ),
        },
        {
          key: "a",
          header: "Class A",
          cell: (one) => <Verdict value={one.classA} user={one.classAUser} note={one.classANote} />,
        },
        {
          key: "b",
          header: "Class B",
          cell: (one) => <Verdict value={one.classB} user={one.classBUser} note={one.classBNote} />,
        },
        {
          key: "comment",
          header: "New comment",
          cell: (one) =>
            one.changed.includes("comment") && <span class="prose small">{one.comment || "Removed"}</span>,
        },
      ]}
      empty={
        <EmptyState icon={History} title="No changes yet">
          Nobody in your lab has classified this variant.
        </EmptyState>
      }
    />
  );
}

function Partners({ row: { sampleId, variantId } }: { row: VariantRow }): VNode {
  const { date } = useFormat();
  const { data, error } = useQuery("GET /change_interpretation", { sampleId, variantId, what: "part" });
  return (
    <DataTable
      label="Partners' classes"
      rows={data && (data.partnerClasses ?? [])}
      error={error}
      rowKey={({ workspace, made }) => workspace + made}
      columns={[
        { key: "lab", header: "Workspace", cell: ({ workspace }) => workspace },
        {
          key: "a",
          header: "Class A",
          cell: (one) => <Verdict value={one.classA} user={one.userA} note={one.classANote} />,
        },
        {
          key: "b",
          header: "Class B",
          cell: (one) => <Verdict value={one.classB} user={one.userB} note={one.classBNote} />,
        },
        { key: "made", header: "When", cell: ({ made }) => date(made) },
      ]}
      empty={data?.sharing
        ? <EmptyState icon={Users} title="No partner has classified this variant" />
        : (
          <EmptyState icon={Users} title="Sharing is off">
            Labs on this server that share their classes see each other's. An owner can switch it on in
            Settings.
          </EmptyState>
        )}
    />
  );
}
