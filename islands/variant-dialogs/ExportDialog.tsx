import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Checkbox, Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import type { Grid } from "../workbench/use_grid.ts";

const FORMATS = [
  { value: "xlsx", label: "Spreadsheet (XLSX)" },
  { value: "csv", label: "CSV" },
  { value: "tsv", label: "TSV" },
  { value: "vcf", label: "VCF" },
  { value: "jsonl", label: "JSON Lines" },
] as const;

export function ExportDialog({ grid, onClose }: { grid: Grid; onClose: () => void }): VNode {
  const { integer } = useFormat();
  const { data, error } = useQuery("GET /vars_export", {});
  const { run, download, busy } = useAction();
  const [format, setFormat] = useState<typeof FORMATS[number]["value"]>("xlsx");
  const [edited, setEdited] = useState<string[]>();
  const chosen = edited ?? data?.myExportColumns ?? [];

  async function saveColumns(): Promise<boolean> {
    const saved = !edited || await run("POST /vars_export", { myExportColumns: edited });
    if (saved) setEdited(undefined);
    return Boolean(saved);
  }

  async function exportRows(query: Grid["query"]): Promise<void> {
    if (await saveColumns() && await download("POST /export", { ...query, format })) onClose();
  }

  const { sampleIds, sortBy, sortOrder } = grid.query;
  return (
    <Dialog
      title="Variant Export Configuration"
      size="large"
      onClose={onClose}
      footer={
        <>
          <Select label="Format" options={FORMATS} value={format} onChange={setFormat} />
          <span class="push" />
          <Button icon={Download} busy={busy} onClick={() => exportRows({ sampleIds, sortBy, sortOrder })}>
            All variants ({integer(grid.data?.unfilteredTotal)})
          </Button>
          <Button
            variant="primary"
            icon={Download}
            busy={busy}
            whyNot={!grid.data?.total && "No Variants to export"}
            onClick={() => exportRows(grid.query)}
          >
            Variants in the table ({integer(grid.data?.total)})
          </Button>
        </>
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      <p class="soft">
        {format === "xlsx"
          ? "CNVs and PolyT get sheets of their own, unless the list is filtered or searched."
          : "CNVs and PolyT are left out. Only a spreadsheet holds them."}
      </p>
      <div class="row">
        <h3>Select columns</h3>
        <span class="faint">
          {format === "vcf" || format === "jsonl"
            ? "This format has fixed fields."
            : chosen.length === 0
            ? "With none ticked, all are exported."
            : `${chosen.length} ticked.`}
        </span>
        <span class="push" />
        <Button
          small
          variant="plain"
          whyNot={chosen.length === 0 && "None is ticked."}
          onClick={() => setEdited([])}
        >
          Untick all
        </Button>
        <Button small whyNot={!edited && "Nothing has changed."} onClick={saveColumns}>Save columns</Button>
      </div>
      <div class="column-choice export-columns">
        {data?.exportColumns.map(({ key, label }) => (
          <Checkbox
            key={key}
            label={label}
            value={chosen.includes(key)}
            onChange={(on) =>
              setEdited(
                data.exportColumns.map((one) => one.key).filter((one) =>
                  one === key ? on : chosen.includes(one)
                ),
              )}
          />
        ))}
      </div>
    </Dialog>
  );
}
