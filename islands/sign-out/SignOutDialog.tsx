import { FileCheck, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { VariantToSign } from "../../contract/api/sign_out.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { MAX_PAGE_SIZE } from "../../contract/variant_grid.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ClassBadge, HgvsCell, TwoLines } from "../variant-grid/cells.tsx";
import { coordinates, ZYGOSITY_WORDS } from "../variant-grid/variant_words.ts";
import { type ListTab, tabAddress } from "../workbench/list_tab.ts";
import { useReview } from "../workbench/review.ts";
import { filterLabel, type FilterState } from "../workbench/use_filter.ts";

interface Props {
  withVariants: boolean;
  /** These are signed; without any, the preselected ones are. */
  ticked: VariantRow[];
  filter: FilterState;
  onSigned: () => void;
  onClose: () => void;
}

const TAB_NAMES: [ListTab, string][] = [["b", "Default Filter"], ["c", "Custom filter"]];

const COLUMNS: Column<VariantToSign>[] = [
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
    cell: (row) =>
      row.hgvsc ? <HgvsCell row={row} /> : <span class="mono truncate hgvs">{coordinates(row)}</span>,
  },
  { key: "zygosity", header: "Zygosity", grow: true, cell: (row) => ZYGOSITY_WORDS[row.zygosity] },
  { key: "a", header: "Class A", cell: (row) => <ClassBadge value={row.classA} /> },
  { key: "b", header: "Class B", cell: (row) => <ClassBadge value={row.classB} /> },
];

export function SignOutDialog({ withVariants, ticked, filter, onSigned, onClose }: Props): VNode {
  const url = useUrl();
  const openDialog = useDialogs();
  const { samples: [{ sampleId, sampleName }] } = useReview();
  const { run, busy } = useAction();
  const fromTicks = ticked.length > 0;
  const preselected = useQuery(
    "POST /vars",
    withVariants && !fromTicks ? { sampleId, tab: "p", pageSize: MAX_PAGE_SIZE } : null,
  );
  const rows = !withVariants ? [] : fromTicks ? ticked : preselected.data?.variants;
  const [reviewedOn, setReviewedOn] = useState(filter.tab);
  const selection = { sampleId, filter: filter.ofTab[reviewedOn].choice };
  const variantIds = rows?.map(({ variantId }) => variantId);
  const preview = useQuery("POST /sign_out_preview", variantIds ? { ...selection, variantIds } : null);
  // The rows come with the fingerprint, so what the signer reads is what is signed.
  const checked = preview.stale ? undefined : preview.data;

  async function sign(): Promise<void> {
    const signing = { ...selection, fingerprint: preview.data!.fingerprint };
    const signed = withVariants
      ? await run("POST /sign_out_vars", { ...signing, variantIds })
      : await run("PATCH /sign_out_vars", signing);
    if (!signed) return;
    onSigned();
    onClose();
    if (withVariants) url.set({ ...tabAddress(url, "s"), by: undefined, q: undefined });
  }

  const error = preselected.error ?? preview.error;
  const whyNot = !busy &&
    (error ?? (checked ? checked.blockers[0] : "Checking…"));
  return (
    <Dialog
      title={`Sign out ${sampleName}${withVariants ? "" : " without variants"}`}
      subtitle="This freezes the result and stores its PDF report under your name."
      size="medium"
      onClose={onClose}
      footer={
        <>
          <Button
            icon={Pencil}
            onClick={() =>
              openDialog(() => import("../sample-details/SampleDetailsDialog.tsx"), { sampleId })}
          >
            Sample details
          </Button>
          <span class="push" />
          <Button autofocus onClick={onClose}>Cancel</Button>
          <Button variant="primary" icon={FileCheck} busy={busy} whyNot={whyNot} onClick={sign}>
            {withVariants ? `Sign out ${counted(rows?.length ?? 0, "variant")}` : "Sign out without variants"}
          </Button>
        </>
      }
    >
      {withVariants && (
        <>
          <h3>{fromTicks ? "The ticked variants" : "The preselected variants"}</h3>
          <DataTable
            label="Variants to sign out"
            columns={COLUMNS}
            rows={preview.data?.variants}
            stale={preview.stale}
            rowKey={({ variantId }) => variantId}
            empty={null}
            maxHeight={280}
          />
        </>
      )}
      {(preview.data || error) && (
        <Field
          label="The filter that the report names as used"
          hint={checked && (checked.filterRules?.join(" · ") || "No rules: all calls were shown.")}
        >
          <Select
            value={reviewedOn}
            onChange={setReviewedOn}
            options={[
              ...TAB_NAMES.map(([value, name]) => ({
                value,
                label: `${name}: ${filterLabel(filter.ofTab[value])}`,
              })),
              { value: "x", label: "All Variants" },
            ]}
          />
        </Field>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      {!busy &&
        preview.data?.blockers.map((blocker) => <Notice key={blocker} tone="danger">{blocker}</Notice>)}
      {preview.data?.warnings.map((warning) => <Notice key={warning} tone="warning">{warning}</Notice>)}
    </Dialog>
  );
}
