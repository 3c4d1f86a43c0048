import type { VNode } from "preact";
import { useState } from "react";
import { Checkbox, Field, Select } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { Family, Member } from "../../contract/api/families.ts";
import type { Sample } from "../../contract/api/samples.ts";
import type { FamilyKind } from "../../contract/family_analysis.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";

interface Props {
  projectId: number;
  kind: FamilyKind;
  /** The one to change. */
  family?: Family;
  /** The samples that already are a proband or a tumour. */
  taken?: number[];
  onClose: () => void;
}

export default function FamilyDialog({ projectId, kind, family, taken = [], onClose }: Props): VNode {
  const { run, busy } = useAction();
  const { data, error } = useQuery("GET /family_candidates", { projectId });
  const [picked, setPicked] = useState(family?.sampleId);
  const [ticked, setTicked] = useState(family?.members.slice(1).map(({ sampleId }) => sampleId));
  const candidates = data?.candidates ?? [];
  // Only a VCF's header may suggest which is the tumour, never the order of its columns.
  const samples = useQuery("POST /examinations", kind === "pair" ? { projectId } : null).data?.samples ?? [];
  const sourceOf = (id?: number): Sample["vcfSource"] | undefined =>
    samples.find((one) => one.sampleId === id)?.vcfSource;
  const sampleId = picked ??
    candidates.filter((one) => !taken.includes(one.sampleId))
      .find((one) => one.affected || sourceOf(one.sampleId)?.columnRole === "tumour")?.sampleId;
  const isItsNormal = (member: Member): boolean => {
    const source = sourceOf(member.sampleId);
    return source?.columnRole === "normal" && source.filename === sourceOf(sampleId)?.filename;
  };
  const relatives = candidates.find((one) => one.sampleId === sampleId)?.relatives ?? [];
  const isLatest = (member: Member): boolean =>
    relatives.find((one) => one.patientId === member.patientId) === member;
  const memberIds = relatives
    .filter((member) =>
      ticked ? ticked.includes(member.sampleId) : kind === "pair" ? isItsNormal(member) : isLatest(member)
    )
    .map((member) => member.sampleId);

  return (
    <FormDialog
      title={family ? `Members of the ${kind}` : `New ${kind}`}
      submit="Analyse"
      busy={busy}
      whyNot={memberIds.length === 0 &&
        (kind === "pair" ? "Choose the tumour and its normal." : "Choose the proband and a relative.")}
      onSubmit={async () => await run("POST /family", { sampleId: sampleId!, memberIds }) && onClose()}
      onClose={onClose}
    >
      <div class="stack">
        {error && <Notice tone="danger">{error}</Notice>}
        {data && candidates.length === 0 && (
          <Notice>
            {kind === "pair"
              ? "No two samples here can be of one patient. Upload the tumour and its normal first."
              : "No sample here has a relative with a sample. Import a PED file, or link the samples to related patients."}
          </Notice>
        )}
        <Field label={kind === "pair" ? "Tumour" : "Proband"}>
          <Select
            disabled={family !== undefined}
            value={sampleId ?? 0}
            options={candidates.map(({ sampleId, sampleName, affected }) => ({
              value: sampleId,
              label: affected ? `${sampleName} (affected)` : sampleName,
            }))}
            onChange={(id) => (setPicked(id), setTicked(undefined))}
          />
        </Field>
        {taken.includes(sampleId!) && (
          <Notice tone="warning">This sample already has a {kind}, whose members this replaces.</Notice>
        )}
        {kind === "pair"
          ? (
            <Field label="Normal" hint="The tumour's MSI is scored against it too.">
              <Select
                disabled={!sampleId}
                placeholder={sampleId ? undefined : "Choose the tumour first"}
                value={memberIds[0] ?? 0}
                options={relatives.map(({ sampleId, sampleName }) => ({
                  value: sampleId,
                  label: sampleName,
                }))}
                onChange={(id) => setTicked([id])}
              />
            </Field>
          )
          : relatives.map(({ sampleId, sampleName, relation, affected }) => (
            <Checkbox
              key={sampleId}
              label={`${relation}: ${sampleName}${affected ? " (affected)" : ""}`}
              value={memberIds.includes(sampleId)}
              onChange={(on) =>
                setTicked(on ? [...memberIds, sampleId] : memberIds.filter((id) => id !== sampleId))}
            />
          ))}
      </div>
    </FormDialog>
  );
}
