import { FileCheck, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { MAX_PAGE_SIZE } from "../../contract/variant_grid.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { ClassBadge, GeneCell, HgvsCell } from "../variant-grid/cells.tsx";
import { ZYGOSITY_WORDS } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";
import type { FilterState } from "../workbench/use_filter.ts";

interface Props {
  withVariants: boolean;
  /** These are signed; without any, the preselected ones are. */
  ticked: VariantRow[];
  filter: FilterState;
  onSigned: () => void;
  onClose: () => void;
}

const COLUMNS: Column<VariantRow>[] = [
  { key: "gene", header: "Gene", cell: (row) => <GeneCell row={row} /> },
  { key: "hgvs", header: "HGVSc / HGVSp", cell: (row) => <HgvsCell row={row} /> },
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
  const selection = { sampleId, filter: filter.choice };
  const variantIds = rows?.map(({ variantId }) => variantId);
  const preview = useQuery(
    "POST /sign_out_preview",
    variantIds && !busy ? { ...selection, variantIds } : null,
  );

  async function sign(): Promise<void> {
    const signing = { ...selection, fingerprint: preview.data!.fingerprint };
    const signed = withVariants
      ? await run("POST /sign_out_vars", { ...signing, variantIds })
      : await run("PATCH /sign_out_vars", signing);
    if (!signed) return;
    onSigned();
    onClose();
    if (withVariants) url.set({ tab: "s", page: undefined, by: undefined, q: undefined });
  }

  const error = preselected.error ?? preview.error;
  const whyNot = !busy &&
    (error ?? (preview.data && !preview.stale ? preview.data.blockers[0] : "Checking…"));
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
            rows={rows}
            rowKey={({ callId }) => callId}
            empty={null}
            maxHeight={280}
          />
        </>
      )}
      <p class="soft">
        The report names the filter {filter.base.filterName}
        {filter.edited && ", as you have edited it"}.
      </p>
      {error && <Notice tone="danger">{error}</Notice>}
      {preview.data?.blockers.map((blocker) => <Notice key={blocker} tone="danger">{blocker}</Notice>)}
      {preview.data?.warnings.map((warning) => <Notice key={warning} tone="warning">{warning}</Notice>)}
    </Dialog>
  );
}
