import { Dna, Pin, PinOff } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat } from "../../components/viewer.ts";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import { useAction } from "../shared/use_action.ts";
import { useList } from "../shared/use_list.ts";
import { classTone } from "../variant-grid/variant_words.ts";
import { type ClassSlot, useReview } from "../workbench/review.ts";
import { cnvColumns } from "./cnv_columns.tsx";
import { CnvClassDialog } from "./CnvClassDialog.tsx";
import { cnvKey } from "./cnv_key.ts";

const PAGE_SIZE = 100;

interface Props {
  rows: CnvFinding[] | undefined;
  error?: string;
  empty?: ComponentChildren;
  active?: CnvFinding;
  onOpen: (row: CnvFinding, igv?: boolean) => void;
}

export function CnvTable({ rows, error, empty, active, onOpen }: Props): VNode {
  const { samples, whyNot, cnvTicks } = useReview();
  const { run } = useAction();
  const [classing, setClassing] = useState<{ key: string; slot: ClassSlot }>();
  const classed = rows?.find((row) => cnvKey(row) === classing?.key);

  const actions: Column<CnvFinding> = {
    key: "actions",
    header: "Actions",
    actions: true,
    cell: (row) => (
      <div class="row">
        <Button
          small
          variant="plain"
          icon={row.preselected ? PinOff : Pin}
          tip={row.preselected ? "Remove from Preselected" : "Preselect"}
          whyNot={whyNot("preselect")}
          onClick={() =>
            run(row.preselected ? "PUT /preselect_vars" : "POST /preselect_vars", {
              sampleId: row.sampleId,
              cnvIds: [row.cnvId],
            })}
        />
        <Button small variant="plain" icon={Dna} tip="Show in IGV" onClick={() => onOpen(row, true)} />
      </div>
    ),
  };
  const columns = cnvColumns(
    useFormat(),
    samples.length > 1,
    (row, slot) => setClassing({ key: cnvKey(row), slot }),
  );
  const list = useList(rows, {
    columns: [...columns, actions],
    sort: { key: "dosageClass", descending: true },
    pageSize: PAGE_SIZE,
    pageSizes: [PAGE_SIZE],
  });
  return (
    <div class="cnv-table">
      <DataTable
        label="CNVs"
        {...list.table}
        {...{ error, empty, onOpen }}
        rowKey={cnvKey}
        maxHeight={500}
        isActive={(row) => row === active}
        rowTone={({ dosageClass }) =>
          (dosageClass ?? 0) >= LIKELY_PATHOGENIC ? classTone(dosageClass!) : undefined}
        ticks={{ ...cnvTicks, name: cnvLabel }}
      />
      {list.pagination.total > PAGE_SIZE && <Pagination {...list.pagination} />}
      {classed && (
        <CnvClassDialog
          row={classed}
          slot={classing!.slot}
          onClose={() => setClassing(undefined)}
        />
      )}
    </div>
  );
}
