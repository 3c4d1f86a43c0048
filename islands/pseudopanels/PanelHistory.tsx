import type { VNode } from "preact";
import { DataTable } from "../../components/DataTable.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { Panel } from "../../contract/api/panels.ts";
import { counted } from "../../contract/format.ts";
import { useQuery } from "../shared/use_query.ts";

export function PanelHistory({ panel, onClose }: { panel: Panel; onClose: () => void }): VNode {
  const { dateTime } = useFormat();
  const { data, error } = useQuery("GET /pseudopanel_history", { panelId: panel.panelId });
  return (
    <Dialog
      title={panel.name}
      subtitle={`Version ${panel.version}, ${counted(panel.genes.length, "gene")}`}
      size="large"
      onClose={onClose}
    >
      <div class="row wrap tight">
        {panel.genes.map((gene) => <span key={gene} class="chip">{gene}</span>)}
      </div>
      <DataTable
        label="Versions"
        rows={data?.versions}
        error={error}
        rowKey={({ version }) => version}
        empty={null}
        columns={[
          { key: "version", header: "Version", cell: (row) => row.version },
          { key: "made", header: "When", cell: (row) => dateTime(row.made) },
          { key: "user", header: "Who", cell: (row) => row.userName },
          {
            key: "added",
            header: "Added",
            cell: (row) => (
              <span class="prose">
                {row.version === 1 ? counted(row.genes.length, "gene") : row.added.join(", ")}
              </span>
            ),
          },
          {
            key: "removed",
            header: "Removed",
            cell: (row) => <span class="prose">{row.removed.join(", ")}</span>,
          },
          { key: "note", header: "Note", cell: (row) => <span class="prose">{row.note}</span> },
        ]}
      />
    </Dialog>
  );
}
