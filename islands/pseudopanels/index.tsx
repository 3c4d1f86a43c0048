import { Archive, ArchiveRestore, History, ListChecks, Pencil, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { Panel as Frame } from "../../components/Panel.tsx";
import { useFormat, useWhyNotRole } from "../../components/viewer.ts";
import type { Panel } from "../../contract/api/panels.ts";
import { ROLE } from "../../contract/roles.ts";
import { ImportButton } from "../lists/ImportButton.tsx";
import { DialogHost } from "../shared/dialog_host.tsx";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { useQuery } from "../shared/use_query.ts";
import { PanelEditor } from "./PanelEditor.tsx";
import { PanelHistory } from "./PanelHistory.tsx";

export default function Pseudopanels({ initial }: { initial?: Panel[] }): VNode {
  return (
    <DialogHost>
      <PanelList initial={initial} />
    </DialogHost>
  );
}

function PanelList({ initial }: { initial?: Panel[] }): VNode {
  const { date } = useFormat();
  const { run } = useAction();
  const { data, error } = useQuery("GET /pseudopanels", { withRetired: true }, {
    initial: initial && { panels: initial },
  });
  const [dialog, setDialog] = useState<{ edit?: Panel; history?: Panel }>();
  const whyNot = useWhyNotRole(ROLE.analyst);

  const columns: Column<Panel>[] = [
    {
      key: "name",
      header: "Name",
      sort: (row) => row.name,
      cell: (row) => (
        <span class="row">
          <strong>{row.name}</strong>
          {row.retired && <Badge>Retired</Badge>}
        </span>
      ),
    },
    { key: "version", header: "Version", numeric: true, cell: (row) => row.version },
    {
      key: "count",
      header: "Genes",
      numeric: true,
      sort: (row) => row.genes.length,
      cell: (row) => row.genes.length,
    },
    {
      key: "genes",
      header: "Symbols",
      grow: true,
      cell: (row) => <span class="soft">{row.genes.slice(0, 40).join(", ")}</span>,
    },
    {
      key: "made",
      header: "Changed",
      sort: (row) => row.made,
      cell: (row) => <span data-tip={row.userName}>{date(row.made)}</span>,
    },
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
            tip="Edit"
            whyNot={whyNot}
            onClick={() => setDialog({ edit: row })}
          />
          <Button
            small
            variant="plain"
            icon={History}
            tip="Versions"
            onClick={() => setDialog({ history: row })}
          />
          <Button
            small
            variant="plain"
            icon={row.retired ? ArchiveRestore : Archive}
            tip={row.retired ? "Restore" : "Retire"}
            whyNot={whyNot}
            onClick={() => run("PATCH /pseudopanels", { panelId: row.panelId, retired: !row.retired })}
          />
        </div>
      ),
    },
  ];
  const list = useList(data?.panels, {
    columns,
    searchIn: ({ name, genes }) => [name, ...genes].join(" "),
    sort: { key: "name", descending: false },
  });

  const close = (): void => setDialog(undefined);
  return (
    <Frame
      title="Pseudopanels"
      tools={
        <>
          <SearchInput label="Search by name or gene" {...list.search} />
          <ImportButton kind="panel" />
          <Button variant="primary" icon={Plus} whyNot={whyNot} onClick={() => setDialog({})}>
            New pseudopanel
          </Button>
        </>
      }
    >
      <DataTable
        label="Pseudopanels"
        {...list.table}
        error={error}
        rowKey={({ panelId }) => panelId}
        onOpen={(history) => setDialog({ history })}
        empty={
          <EmptyState icon={ListChecks} title="No pseudopanels found">
            A pseudopanel is a named list of genes for the variant filter. Paste the symbols, or import them
            from a file.
          </EmptyState>
        }
      />
      {!!data?.panels.length && <Pagination {...list.pagination} />}
      {dialog?.history
        ? <PanelHistory panel={dialog.history} onClose={close} />
        : dialog && <PanelEditor panel={dialog.edit} onClose={close} />}
    </Frame>
  );
}
