import { Microscope, Pencil, Plus, SearchX, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { ExternalExamination } from "../../contract/api/external_examinations.ts";
import { counted } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import FilePanel from "../files/FilePanel.tsx";
import { askToConfirm } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";

export function ExternalExaminations({ patientId }: { patientId: number }): VNode {
  const url = useUrl();
  const { date } = useFormat();
  const { run } = useAction();
  const { data, error } = useQuery("POST /examinations_ext_patient", { patientId });
  const open = useDialogs();
  const whyNot = useWhyNotRole(ROLE.analyst);
  const all = data?.externalExaminations;
  const chosen = all?.find(({ externalExaminationId }) => externalExaminationId === url.number("exam"));
  const edit = (opened?: ExternalExamination): Promise<void> =>
    open(() => import("./ExternalDialog.tsx"), {
      patientId,
      opened,
      onSaved: (exam: number) => url.set({ exam }),
    });

  async function remove({ externalExaminationId, fileCount }: ExternalExamination): Promise<void> {
    const sure = await askToConfirm({
      title: "Are you sure?",
      message: `This deletes external examination ${externalExaminationId} with ${
        counted(fileCount, "file")
      }.`,
      confirm: "Delete",
      danger: true,
    });
    if (sure) await run("DELETE /examination_ext_detail", { externalExaminationId });
  }

  const list = useList(all, {
    pageSize: 5,
    pageSizes: [5, 10, 25],
    sort: { key: "id", descending: true },
    searchIn: (row) =>
      [row.externalExaminationId, row.examName, row.sampleName, row.externalId, row.description].join(" "),
    columns: [
      {
        key: "id",
        header: "ID",
        sort: (row) => row.externalExaminationId,
        cell: (row) => <span class="faint">{row.externalExaminationId}</span>,
      },
      {
        key: "type",
        header: "Type",
        sort: (row) => row.examName,
        cell: (row) => <strong>{row.examName}</strong>,
      },
      { key: "sample", header: "SampleID", sort: (row) => row.sampleName, cell: (row) => row.sampleName },
      { key: "external", header: "ExtID", sort: (row) => row.externalId, cell: (row) => row.externalId },
      { key: "description", header: "Description", grow: true, cell: (row) => row.description },
      { key: "started", header: "Started", sort: (row) => row.started, cell: (row) => date(row.started) },
      { key: "files", header: "Files", numeric: true, cell: (row) => row.fileCount },
      {
        key: "actions",
        header: "Actions",
        actions: true,
        cell: (row) => (
          <div class="row">
            <Button
              small
              variant="plain"
              icon={Pencil}
              tip="Manage metadata of examination"
              onClick={() => edit(row)}
            />
            <Button
              small
              variant="plain"
              icon={Trash2}
              tip="Delete examination"
              whyNot={whyNot}
              onClick={() => remove(row)}
            />
          </div>
        ),
      },
    ],
  });

  return (
    <>
      <div class="row">
        <SearchInput label="Search examinations" {...list.search} />
        <span class="push" />
        <Button icon={Plus} whyNot={whyNot} onClick={() => edit()}>Add ext. exam.</Button>
      </div>
      <DataTable
        label="External examinations"
        {...list.table}
        rowKey={(row) => row.externalExaminationId}
        error={error}
        isActive={(row) => row === chosen}
        onOpen={(row) => url.set({ exam: row.externalExaminationId })}
        empty={all?.length
          ? <EmptyState icon={SearchX} title="No examinations found">Try fewer letters.</EmptyState>
          : (
            <EmptyState icon={Microscope} title="No examinations found">
              Add one that was made elsewhere, such as a karyotype, then attach its files.
            </EmptyState>
          )}
      />
      <Pagination {...list.pagination} />
      {chosen
        ? (
          <section class="stack" aria-label="Files of the examination">
            <h3 class="form-heading">Files of examination {chosen.externalExaminationId}</h3>
            <FilePanel
              key={chosen.externalExaminationId}
              collection="f_examinations_ext"
              externalExaminationId={chosen.externalExaminationId}
            />
          </section>
        )
        : !!all?.length && <p class="faint">Choose a row to see its files, or to attach some.</p>}
    </>
  );
}
