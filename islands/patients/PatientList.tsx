import { Info, Plus, SearchX, Settings, UsersRound } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Output } from "../../contract/api/api.ts";
import type { Patient } from "../../contract/api/patients.ts";
import { PATIENT_PAGE_SIZES, PATIENT_STATUS_LABELS } from "../../contract/patients.ts";
import { ROLE } from "../../contract/roles.ts";
import { ImportButton } from "../lists/ImportButton.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { printSort } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { EraseButton } from "./EraseButton.tsx";
import { listQuery } from "./list_query.ts";
import { identityColumns, STATUS_TONES } from "./patient_columns.tsx";

interface Props {
  initial?: Output<"GET /patients">;
  search: string;
  onSearch: (text: string) => void;
  onErased: (patientId: number) => void;
}

export function PatientList({ initial, search, onSearch, onErased }: Props): VNode {
  const url = useUrl();
  const openDialog = useDialogs();
  const query = listQuery(url.get);
  const { data, error, stale } = useQuery("GET /patients", { ...query, search }, {
    initial,
    delay: search ? 150 : 0,
  });
  const whyNot = useWhyNotRole(ROLE.analyst);
  const open = (patient: number, tab?: string): void => url.go({ patient, tab });

  const columns: Column<Patient>[] = [
    ...identityColumns(useFormat()),
    {
      key: "status",
      header: "Status",
      tip: "That of the patient's least advanced sample",
      sort: true,
      cell: ({ status }) => <Badge tone={STATUS_TONES[status]}>{PATIENT_STATUS_LABELS[status]}</Badge>,
    },
    {
      key: "actions",
      header: "Actions",
      actions: true,
      cell: (row) => (
        <div class="row">
          <Button small variant="plain" icon={Info} tip="Info" onClick={() => open(row.patientId, "ngs")} />
          <Button small variant="plain" icon={Settings} tip="Settings" onClick={() => open(row.patientId)} />
          <EraseButton patient={row} onErased={() => onErased(row.patientId)} />
        </div>
      ),
    },
  ];

  return (
    <Panel
      title="Patients"
      tools={
        <>
          <SearchInput
            label="Search patients"
            value={search}
            maxLength={200}
            onChange={(text) => (onSearch(text), url.set({ page: undefined }))}
          />
          <ImportButton kind="patients" />
          <Button
            variant="primary"
            icon={Plus}
            whyNot={whyNot}
            onClick={() => openDialog(() => import("./NewPatientDialog.tsx"), { onCreated: open })}
          >
            Add patient
          </Button>
        </>
      }
    >
      <DataTable
        label="Patients"
        columns={columns}
        rows={data?.patients}
        rowKey={({ patientId }) => patientId}
        rowTone={({ status }) => STATUS_TONES[status]}
        error={error}
        stale={stale}
        sort={{ key: query.sort, descending: query.descending }}
        onSort={(sort) => url.set({ sort: printSort(sort), page: undefined })}
        onOpen={({ patientId }) => open(patientId)}
        empty={search
          ? (
            <EmptyState icon={SearchX} title="No patient found">
              Search by name, birth number, birth date or ID. Case and diacritics do not matter.
            </EmptyState>
          )
          : (
            <EmptyState icon={UsersRound} title="No patients yet">
              Start a card with Add patient, or import a list. Then link samples to the cards in their
              details.
            </EmptyState>
          )}
      />
      {data && (
        <Pagination
          total={data.total}
          page={data.page}
          pageSize={query.pageSize}
          pageSizes={PATIENT_PAGE_SIZES}
          onPage={(page) => url.set({ page })}
          onPageSize={(size) => url.set({ size, page: undefined })}
        />
      )}
    </Panel>
  );
}
