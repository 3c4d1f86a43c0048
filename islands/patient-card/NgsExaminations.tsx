import { ArrowUpRight, ClipboardList, Dna, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { PatientSample } from "../../contract/api/patients.ts";
import { STATUS } from "../../contract/statuses.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { Conflicts, useDraftFields, useWhyNotSave } from "../shared/DraftFields.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDialogDraft } from "../shared/use_dialog_draft.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { StatusRing } from "./StatusRing.tsx";

const REFRESH_MS = 60_000;

export function NgsExaminations({ patientId }: { patientId: number }): VNode {
  const { data, error } = useQuery("POST /examinations_patient", { patientId }, {
    refreshAfter: () => REFRESH_MS,
  });
  const open = useDialogs();
  const [openId, setOpenId] = useState<number>();
  const opened = data?.samples.find(({ sampleId }) => sampleId === openId);
  const list = useList(data?.samples, {
    pageSize: 5,
    pageSizes: [5],
    columns: [
      { key: "id", header: "ID", cell: (row) => <span class="faint">{row.sampleId}</span> },
      {
        key: "name",
        header: "SampleID",
        cell: (row) => (
          <a href={addressOf(row)}>
            <strong>{row.sampleName}</strong>
          </a>
        ),
      },
      { key: "status", header: "Status", cell: (row) => <StatusRing status={row.status} /> },
      { key: "project", header: "Project", cell: (row) => row.projectName },
      { key: "description", header: "Description", grow: true, cell: (row) => row.description },
      {
        key: "actions",
        header: "Actions",
        actions: true,
        cell: ({ sampleId }) => (
          <div class="row">
            <Button small variant="plain" icon={Pencil} tip="Detail" onClick={() => setOpenId(sampleId)} />
            <Button
              small
              variant="plain"
              icon={ClipboardList}
              tip="Sample details"
              onClick={() => open(() => import("../sample-details/SampleDetailsDialog.tsx"), { sampleId })}
            />
          </div>
        ),
      },
    ],
  });
  return (
    <>
      <DataTable
        label="NGS examinations"
        {...list.table}
        rowKey={({ sampleId }) => sampleId}
        error={error}
        onOpen={({ sampleId }) => setOpenId(sampleId)}
        empty={
          <EmptyState icon={Dna} title="No examinations found">
            Open a sample's details in its project, and link it to this patient.
          </EmptyState>
        }
      />
      <Pagination {...list.pagination} />
      {opened && <ExaminationDialog sample={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function ExaminationDialog({ sample, onClose }: { sample: PatientSample; onClose: () => void }): VNode {
  const { sampleId, version } = sample;
  const { draft, close } = useDialogDraft(sample, onClose);
  const label = (field: keyof PatientSample): string => field === "sampleName" ? "SampleID" : "Description";
  const { text } = useDraftFields(draft, (field) => ({ label: label(field) }));
  const { run, busy } = useAction();
  const whyNot = useWhyNotSave(draft) || (!draft.values.sampleName?.trim() && "A sample needs its SampleID.");

  async function save(): Promise<void> {
    if (whyNot || busy) return;
    if (!draft.dirty || await run("PUT /examination", { ...draft.changes, sampleId, version })) onClose();
  }

  return (
    <Dialog
      title={`Examination ID: ${sampleId}`}
      subtitle={sample.projectName}
      onClose={close}
      onSubmit={save}
      footer={
        <>
          <a class="button" href={addressOf(sample)}>
            <ArrowUpRight size={15} />Open the sample
          </a>
          <span class="push" />
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" whyNot={whyNot} busy={busy}>Update</Button>
        </>
      }
    >
      <Tabs
        label="Examination"
        tabs={[{ key: "only", label: "Examination" }]}
        value="only"
        onChange={() => {}}
      />
      <Conflicts draft={draft} label={label} />
      {text("sampleName")}
      {text("description", { rows: 3 })}
    </Dialog>
  );
}

/** Its variants, or its project while it has none. */
function addressOf({ projectId, sampleId, status }: PatientSample): string {
  return `/projects/internal?project=${projectId}${status >= STATUS.finished ? `&sample=${sampleId}` : ""}`;
}
