import { Download, Trash2, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import type { Column } from "../../components/DataTable.tsx";
import { IconMark } from "../../components/IconMark.tsx";
import { useWhyNotRole } from "../../components/viewer.ts";
import type { StoredFile } from "../../contract/api/files.ts";
import type { Format } from "../../contract/format.ts";
import { ROLE } from "../../contract/roles.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";
import { useDownload } from "./use_download.ts";

export function fileColumns(
  { bytes, date }: Format,
  { withSample }: { withSample: boolean },
): Column<StoredFile>[] {
  const sample: Column<StoredFile> = {
    key: "sample",
    header: "SampleID",
    sort: (row) => row.sampleName,
    cell: (row) => row.sampleName,
  };
  return [
    {
      key: "name",
      header: "File name",
      grow: true,
      sort: (row) => row.filename,
      cell: (row) => <FileName {...row} />,
    },
    ...withSample ? [sample] : [],
    { key: "size", header: "Size", numeric: true, sort: (row) => row.size, cell: (row) => bytes(row.size) },
    { key: "created", header: "Added", sort: (row) => row.created, cell: (row) => date(row.created) },
    { key: "md5", header: "MD5", cell: (row) => <span class="mono soft small">{row.md5}</span> },
    { key: "actions", header: "Actions", actions: true, cell: (row) => <FileActions {...row} /> },
  ];
}

function FileName({ filename, problem }: StoredFile): VNode {
  return (
    <span class="row">
      <span class="truncate" title={filename}>{filename}</span>
      {problem && <IconMark icon={TriangleAlert} tone="danger" text={problem} />}
    </span>
  );
}

function FileActions({ fileId, filename, kept }: StoredFile): VNode {
  const lowRole = useWhyNotRole(ROLE.analyst);
  const download = useDownload();
  const { run, busy } = useAction();

  async function remove(): Promise<void> {
    const message = `${filename} will be deleted. This cannot be undone.`;
    if (!await askToConfirm({ title: "Are you sure?", message, confirm: "Delete file", danger: true })) {
      return;
    }
    const answer = await run("DELETE /mongo_be_file", { fileId }, { quiet: true });
    if (answer) notify(answer.message, "info");
  }

  return (
    <div class="row tight">
      <Button
        small
        variant="plain"
        icon={Download}
        tip={`Download ${filename}`}
        whyNot={lowRole}
        busy={download.busy}
        onClick={() => download.start("GET /mongo_be_file", { fileId })}
      />
      <Button
        small
        variant="plain"
        icon={Trash2}
        tip={`Remove ${filename}`}
        whyNot={lowRole || (kept ?? false)}
        busy={busy}
        onClick={remove}
      />
    </div>
  );
}
