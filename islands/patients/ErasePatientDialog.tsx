import type { VNode } from "preact";
import { useState } from "react";
import { DataTable } from "../../components/DataTable.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { FormDialog } from "../../components/FormDialog.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Erasure, Patient } from "../../contract/api/patients.ts";
import { counted } from "../../contract/format.ts";
import { patientName } from "../../contract/patients.ts";
import { useAction } from "../shared/use_action.ts";
import { useApi } from "../shared/use_api.ts";
import { useQuery } from "../shared/use_query.ts";

export interface EraseProps {
  patient: Pick<Patient, "patientId" | "name" | "surname">;
  onErased: () => void;
  onClose: () => void;
}

export default function ErasePatientDialog({ patient, onErased, onClose }: EraseProps): VNode {
  const { patientId } = patient;
  const { data, error } = useQuery("GET /patient_erasure", { patientId });
  // Ids, not a yes: a report that is signed meanwhile has to be confirmed too.
  const [signOutIds, setSignOutIds] = useState<number[]>([]);
  const { run, busy } = useAction();
  const reports = data?.signedReports ?? [];
  const confirmed = reports.every(({ signOutId }) => signOutIds.includes(signOutId));
  const whyNot = data
    ? !confirmed && "Confirm that the signed reports go too."
    : "What would go is not known yet.";

  async function erase(): Promise<void> {
    if (!await run("DELETE /patient", { patientId, signOutIds })) return;
    onClose();
    onErased();
  }

  return (
    <FormDialog
      title="Are you sure?"
      subtitle={`This erases patient ${patientId}, ${patientName(patient)}. It cannot be undone.`}
      size="medium"
      onClose={onClose}
      submit="Erase patient"
      onSubmit={erase}
      whyNot={whyNot}
      busy={busy}
      danger
      cautious
    >
      {data ? <Scope {...data} /> : <Loading error={error} />}
      {reports.length > 0 && (
        <>
          <Notice tone="warning">
            Signed reports carry the patient's name. They go too, and their samples return to PASSED. Download
            first any that you must keep.
          </Notice>
          <Reports reports={reports} />
          <Checkbox
            label={`Also erase ${counted(reports.length, "signed report")}`}
            value={confirmed}
            onChange={(on) => setSignOutIds(on ? reports.map(({ signOutId }) => signOutId) : [])}
          />
        </>
      )}
    </FormDialog>
  );
}

function Scope({ samples, externalExaminationCount, fileCount }: Erasure): VNode {
  const names = samples.map(({ sampleName }) => sampleName).join(", ");
  const erased = [
    "The card and its family relations",
    externalExaminationCount > 0 &&
    `${counted(externalExaminationCount, "external examination")} with ${counted(fileCount, "file")}`,
    names && `The sample details of ${names}`,
  ];
  return (
    <Facts
      facts={{
        Erased: <span class="prose">{erased.filter(Boolean).join("\n")}</span>,
        Kept: names &&
          `The SampleID, files and variants of ${names}, no longer linked. If a SampleID or a file of theirs ` +
            "names the person, rename or delete it.",
      }}
    />
  );
}

function Reports({ reports }: { reports: Erasure["signedReports"] }): VNode {
  const { dateTime } = useFormat();
  const api = useApi();
  return (
    <DataTable
      label="Signed reports"
      rows={reports}
      rowKey={({ signOutId }) => signOutId}
      empty={null}
      columns={[
        { key: "sample", header: "SampleID", cell: ({ sampleName }) => <strong>{sampleName}</strong> },
        { key: "made", header: "Signed", cell: ({ made }) => dateTime(made) },
        { key: "by", header: "By", grow: true, cell: ({ userName }) => userName },
        { key: "state", header: "State", cell: ({ resetAt }) => resetAt ? "Reset" : "In force" },
        {
          key: "pdf",
          header: "Report",
          cell: ({ signOutId }) => <a download href={api.url("GET /sign_out_report", { signOutId })}>PDF</a>,
        },
      ]}
    />
  );
}
