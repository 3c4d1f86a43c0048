import type { VNode } from "preact";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { CnvToSign, SignOutPreview, VariantToSign } from "../../contract/api/sign_out.ts";
import { cnvLabel } from "../../contract/cnv_label.ts";
import type { Format } from "../../contract/format.ts";
import { printVaf } from "../../contract/print_vaf.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import { copyChange } from "../cnv/copy_change.ts";
import { Absent, ClassBadge, HgvsCell, TwoLines } from "../variant-grid/cells.tsx";
import { TierBadge } from "../variant-grid/TierBadge.tsx";
import { ZYGOSITY_WORDS } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";

const CLASS_COLUMNS: Column<Pick<VariantToSign, "classA" | "classB">>[] = [
  { key: "a", header: "Class A", cell: (row) => <ClassBadge value={row.classA} /> },
  { key: "b", header: "Class B", cell: (row) => <ClassBadge value={row.classB} /> },
];

const NAME_COLUMNS: Column<VariantToSign>[] = [
  {
    key: "gene",
    header: "Gene",
    cell: (row) => (
      <TwoLines
        first={<strong>{row.gene ?? "No gene"}</strong>}
        second={<span class="mono">{row.transcript}</span>}
      />
    ),
  },
  {
    key: "hgvs",
    header: "HGVSc / HGVSp",
    cell: (row) => <HgvsCell row={row} />,
  },
];

function callColumns(somatic: boolean, format: Format): Column<VariantToSign>[] {
  if (!somatic) {
    return [{
      key: "zygosity",
      header: "Zygosity",
      grow: true,
      cell: (row) => ZYGOSITY_WORDS[row.zygosity],
    }];
  }
  return [
    { key: "vaf", header: "VAF", grow: true, cell: (row) => printVaf(row.vaf, format) },
    { key: "tier", header: "Tier", cell: (row) => <TierBadge tier={row.tier} /> },
  ];
}

const CNV_COLUMNS: Column<CnvToSign>[] = [
  {
    key: "cnv",
    header: "CNV",
    cell: (row) => (
      <TwoLines
        first={<strong>{cnvLabel(row)}</strong>}
        second={<span class="mono">{row.coordinates}</span>}
      />
    ),
  },
  { key: "copies", header: "Copies", grow: true, cell: (row) => copyChange(row) ?? <Absent /> },
  ...CLASS_COLUMNS,
];

interface Props {
  preview: SignOutPreview;
  stale: boolean;
  origin: "ticked" | "preselected";
}

export function FindingsToSign({ preview: { variants, cnvs, polyT }, stale, origin }: Props): VNode {
  const somatic = useReview().project.analysisType === ANALYSIS_TYPE.somatic;
  const variantColumns = [...NAME_COLUMNS, ...callColumns(somatic, useFormat()), ...CLASS_COLUMNS];
  const table = { stale, empty: null, maxHeight: 280 };
  return (
    <>
      {variants.length > 0 && (
        <>
          <h3>The {origin} variants</h3>
          <DataTable
            label="Variants to sign out"
            {...table}
            columns={variantColumns}
            rows={variants}
            rowKey={({ variantId }) => variantId}
          />
        </>
      )}
      {cnvs.length > 0 && (
        <>
          <h3>The {origin} CNVs</h3>
          <DataTable
            label="CNVs to sign out"
            {...table}
            columns={CNV_COLUMNS}
            rows={cnvs}
            rowKey={({ cnvId }) => cnvId}
          />
        </>
      )}
      {polyT && (
        <p>
          The report prints the ticked PolyT genotype, <strong class="mono">{polyT.polyT}</strong>.
        </p>
      )}
    </>
  );
}
