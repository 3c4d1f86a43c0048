import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import type { Column } from "../../components/DataTable.tsx";
import type { Tone } from "../../components/tone.ts";
import type { Patient } from "../../contract/api/patients.ts";
import type { Format } from "../../contract/format.ts";
import { PATIENT_GENDERS } from "../../contract/patients.ts";

export const GENDER_OPTIONS = (["M", "W"] as const).map((value) => ({
  value,
  label: PATIENT_GENDERS[value],
}));

/** By patient status. */
export const STATUS_TONES: Tone[] = ["neutral", "accent", "info", "warning", "success"];

export function identityColumns({ date }: Format): Column<Patient>[] {
  return [
    { key: "id", header: "ID", sort: true, cell: (row) => <span class="faint">{row.patientId}</span> },
    { key: "name", header: "Name", sort: true, cell: (row) => row.name },
    {
      key: "surname",
      header: "Surname",
      sort: true,
      cell: (row) => (
        <span class="row">
          <strong>{row.surname}</strong>
          {row.synthetic && <SyntheticPatient />}
        </span>
      ),
    },
    { key: "birthNo", header: "Birth No.", sort: true, cell: (row) => row.birthNo },
    { key: "birthDate", header: "Birth Date", sort: true, cell: (row) => date(row.birthDate) },
  ];
}

export function SyntheticPatient(): VNode {
  return <Badge tip="A made-up person of the demo">Synthetic</Badge>;
}
