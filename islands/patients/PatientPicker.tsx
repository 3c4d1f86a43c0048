import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Patient } from "../../contract/api/patients.ts";
import { useQuery } from "../shared/use_query.ts";
import { identityColumns } from "./patient_columns.tsx";

const SHOWN = 6;

/** A search over the workspace's patients, with the first few matches. */
export function PatientPicker(
  { chosenId, onPick }: { chosenId?: number; onPick: (patient: Patient) => void },
): VNode {
  const format = useFormat();
  const [search, setSearch] = useState("");
  const { data, error, stale } = useQuery("GET /patients", { search, pageSize: SHOWN }, { delay: 150 });
  return (
    <>
      <SearchInput label="Search by name, birth number or date" value={search} onChange={setSearch} />
      <DataTable
        label="Patients"
        columns={identityColumns(format)}
        rows={data?.patients}
        rowKey={({ patientId }) => patientId}
        error={error}
        stale={stale}
        onOpen={onPick}
        isActive={({ patientId }) => patientId === chosenId}
        empty={
          <EmptyState icon={SearchX} title="No patient found">
            {search ? "Try fewer letters, or add a new one." : "This workspace has no patients yet."}
          </EmptyState>
        }
      />
      {data && data.total > SHOWN && (
        <p class="faint small">
          The latest {SHOWN} of {format.integer(data.total)}. Type more to narrow them down.
        </p>
      )}
    </>
  );
}
