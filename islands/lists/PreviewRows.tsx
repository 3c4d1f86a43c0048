import type { VNode } from "preact";
import { useMemo } from "react";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import type { Tone } from "../../components/tone.ts";
import type { FieldChange, ListPreview, ListRow } from "../../contract/api/lists.ts";
import { ABSENT } from "../../contract/format.ts";
import type { ExistingChoice } from "../../contract/lists.ts";
import { useList } from "../shared/use_list.ts";

interface Props {
  preview?: ListPreview;
  stale: boolean;
  existing?: ExistingChoice;
}

type Row = ListRow & { key: number };

const ACTIONS: Record<ListRow["action"] | "error", [string, Tone]> = {
  error: ["Error", "danger"],
  add: ["Add", "success"],
  change: ["Change", "info"],
  remove: ["Remove", "warning"],
  none: ["No change", "neutral"],
};

const PAGE_SIZE = 25;

export function PreviewRows({ preview, stale, existing }: Props): VNode {
  const columns: Column<Row>[] = [
    {
      key: "line",
      header: "Line",
      numeric: true,
      sort: (row) => row.line,
      cell: (row) => row.line ?? ABSENT,
    },
    {
      key: "action",
      header: "Action",
      cell({ action, errors }) {
        const [label, tone] = ACTIONS[errors.length > 0 ? "error" : action];
        return <Badge tone={tone}>{label}</Badge>;
      },
    },
    {
      key: "name",
      header: "Name",
      sort: (row) => row.name,
      cell: ({ name, patientId }) => (
        <div class="list-name">
          <strong>{name || ABSENT}</strong>
          {patientId && <div class="faint small">Patient {patientId}</div>}
        </div>
      ),
    },
    {
      key: "values",
      header: "Values and remarks",
      grow: true,
      cell: (row) => <Values {...{ row, existing }} />,
    },
  ];
  const rows = useMemo(
    () => preview?.rows.map((row, key) => ({ ...row, key })).sort((a, b) => urgency(a) - urgency(b)),
    [preview],
  );
  const list = useList(rows, { columns, pageSize: PAGE_SIZE, pageSizes: [PAGE_SIZE, 100] });
  return (
    <>
      {!!preview?.warnings.length && <Notice>{preview.warnings.join("\n")}</Notice>}
      <p role="status">
        <strong>{preview?.summary ?? "Reading the file…"}</strong>{" "}
        {rows && urgency(rows[0]) === 0 && (
          <span class="soft">Nothing is imported until every row is right.</span>
        )}
      </p>
      <DataTable label="Preview" {...list.table} stale={stale} rowKey={({ key }) => key} empty={null} />
      {rows && rows.length > PAGE_SIZE && <Pagination {...list.pagination} />}
    </>
  );
}

/** What needs a look comes first, so that it cannot hide on a later page. */
function urgency({ errors, warnings, changes, action }: ListRow): number {
  const replaces = changes.some(({ before }) => before !== null);
  return [errors.length > 0, replaces, warnings.length > 0, action !== "none", true].indexOf(true);
}

function Values({ row, existing }: { row: ListRow; existing?: ExistingChoice }): VNode {
  return (
    <div class="list-values">
      {row.errors.map((error) => <p key={error} class="toned" data-tone="danger">{error}</p>)}
      {row.warnings.map((warning) => <p key={warning} class="toned" data-tone="warning">{warning}</p>)}
      {row.changes.map((change) => <Change key={change.heading} {...change} kept={existing === "keep"} />)}
    </div>
  );
}

function Change({ heading, before, after, kept }: FieldChange & { kept: boolean }): VNode {
  return (
    <span>
      <span class="faint">{heading}</span> {before === null ? after : kept
        ? (
          <mark>
            {before} <span class="soft">is kept, not {after}</span>
          </mark>
        )
        : (
          <mark>
            <del>{before}</del> → {after}
          </mark>
        )}
    </span>
  );
}
