import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { CutText } from "../../components/CutText.tsx";
import { DataTable } from "../../components/DataTable.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { InstalledReference } from "../../contract/api/provider.ts";
import { ABSENT, counted } from "../../contract/format.ts";
import { SyntheticBadge } from "../projects/SyntheticBadge.tsx";
import { askToConfirm } from "../shared/ask.tsx";
import { useAction } from "../shared/use_action.ts";

export function ReferencePanel({ reference }: { reference: InstalledReference }): VNode {
  const { name, assembly, version, synthetic, problem, sources, workflows } = reference;
  const { bytes, integer } = useFormat();
  const { run, busy } = useAction();
  const installed = sources.filter(({ filename }) => filename !== null);

  async function remove(): Promise<void> {
    const message = `All versions of ${name}, ${
      bytes(reference.bytes)
    }, will be deleted from the server's disk.`;
    if (await askToConfirm({ title: "Remove this reference?", message, confirm: "Remove", danger: true })) {
      await run("DELETE /admin/references", { name });
    }
  }

  return (
    <Panel
      title={<>{name} {synthetic && <SyntheticBadge />}</>}
      tools={
        <Button
          icon={Trash2}
          busy={busy}
          whyNot={workflows.length > 0 && `It is used by ${counted(workflows.length, "workflow")}.`}
          onClick={remove}
        >
          Remove
        </Button>
      }
    >
      <div class="panel-body stack">
        {problem && <Notice tone="warning">{problem}</Notice>}
        <Facts
          facts={{
            Assembly: assembly,
            Version: version && <code>{version}</code>,
            Size: bytes(reference.bytes),
            "Used by": workflows.map((one) => `${one.workflowName} (${one.workspace})`).join(", ") ||
              "No workflow",
            "Not installed": sources.filter(({ filename }) => filename === null).map(({ label }) => label)
              .join(", "),
          }}
        />
      </div>
      {installed.length > 0 && (
        <DataTable
          label={`Sources of ${name}`}
          rows={installed}
          rowKey={({ kind }) => kind}
          empty={null}
          columns={[
            { key: "source", header: "Source", cell: (row) => row.label },
            { key: "release", header: "Release", cell: (row) => row.release ?? ABSENT },
            { key: "file", header: "File", grow: true, cell: (row) => <CutText text={row.filename} /> },
            { key: "records", header: "Records", numeric: true, cell: (row) => integer(row.records) },
          ]}
        />
      )}
    </Panel>
  );
}
