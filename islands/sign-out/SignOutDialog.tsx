import { FileCheck, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, Select } from "../../components/fields.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { counted } from "../../contract/format.ts";
import { localRule } from "../../contract/local_rule.ts";
import { MAX_PAGE_SIZE } from "../../contract/variant_grid.ts";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { useQuery } from "../shared/use_query.ts";
import { type ListTab, tabAddress } from "../workbench/list_tab.ts";
import { useReview } from "../workbench/review.ts";
import { filterLabel, type FilterState } from "../workbench/use_filter.ts";
import { FindingsToSign } from "./FindingsToSign.tsx";

interface Props {
  withVariants: boolean;
  /** These and the ticked CNVs are signed; without any, the preselected ones are. */
  ticked: VariantRow[];
  filter: FilterState;
  onSigned: () => void;
  onClose: () => void;
}

const TAB_NAMES: [ListTab, string][] = [["b", "Default Filter"], ["c", "Custom filter"]];

export default function SignOutDialog({ withVariants, ticked, filter, onSigned, onClose }: Props): VNode {
  const url = useUrl();
  const format = useFormat();
  const openDialog = useDialogs();
  const { samples: [{ sampleId, sampleName }], cnvTicks: { rows: tickedCnvs } } = useReview();
  const { run, busy } = useAction();
  const fromTicks = ticked.length + tickedCnvs.length > 0;
  const preselected = useQuery(
    "POST /vars",
    withVariants && !fromTicks ? { sampleId, tab: "p", pageSize: MAX_PAGE_SIZE } : null,
  );
  const rows = !withVariants ? [] : fromTicks ? ticked : preselected.data?.variants;
  const cnvs = !withVariants
    ? []
    : fromTicks
    ? tickedCnvs
    : preselected.data?.cnvData.filter((row) => row.preselected);
  const [reviewedOn, setReviewedOn] = useState(filter.tab);
  const selection = { sampleId, filter: filter.ofTab[reviewedOn].choice };
  const variantIds = rows?.map(({ variantId }) => variantId);
  const cnvIds = cnvs?.map(({ cnvId }) => cnvId);
  const preview = useQuery(
    "POST /sign_out_preview",
    variantIds ? { ...selection, variantIds, cnvIds } : null,
  );
  // The rows come with the fingerprint, so what the signer reads is what is signed.
  const checked = preview.stale ? undefined : preview.data;

  async function sign(): Promise<void> {
    const signing = { ...selection, fingerprint: preview.data!.fingerprint };
    const signed = withVariants
      ? await run("POST /sign_out_vars", { ...signing, variantIds, cnvIds })
      : await run("PATCH /sign_out_vars", signing);
    if (!signed) return;
    onSigned();
    onClose();
    if (withVariants || preview.data!.polyT) {
      url.set({ ...tabAddress(url, "s"), by: undefined, q: undefined });
    }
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
            {withVariants
              ? `Sign out ${
                findingCount(rows?.length ?? 0, cnvs?.length ?? 0) ||
                (checked?.polyT ? "the PolyT genotype" : "")
              }`
              : "Sign out without variants"}
          </Button>
        </>
      }
    >
      {!withVariants && fromTicks && (
        <Notice tone="warning">
          The report leaves out the {findingCount(ticked.length, tickedCnvs.length)} that you have ticked.
        </Notice>
      )}
      {preview.data
        ? (
          <FindingsToSign
            preview={preview.data}
            stale={preview.stale}
            origin={fromTicks ? "ticked" : "preselected"}
          />
        )
        : !error && <Loading />}
      {(preview.data || error) && (
        <Field
          label="The filter that the report names as used"
          hint={checked &&
            (checked.filterRules?.map((rule) => localRule(rule, format)).join(" · ") ||
              "No rules: all calls were shown.")}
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

function findingCount(variants: number, cnvs: number): string {
  return [variants > 0 && counted(variants, "variant"), cnvs > 0 && counted(cnvs, "CNV")].filter(Boolean)
    .join(" and ");
}
