import { Ellipsis, FileCheck, FileDown, FileMinus, History, Pin, PinOff, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { VariantRow } from "../../contract/api/variants.ts";
import { hasShortAllele } from "../../contract/short_poly_t.ts";
import { STATUS } from "../../contract/statuses.ts";
import { askForText, tell } from "../shared/ask.tsx";
import { onDemand } from "../shared/on_demand.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useAction } from "../shared/use_action.ts";
import { tabAddress } from "./list_tab.ts";
import { useReview } from "./review.ts";
import { tabsOf } from "./tabs_of.ts";
import { useDecisions } from "./use_decisions.ts";
import type { Grid } from "./use_grid.ts";

const BiomarkersButton = onDemand(() => import("../biomarkers/BiomarkersButton.tsx"), null);

export function TabBar({ grid: { tab, data }, ticked }: { grid: Grid; ticked: VariantRow[] }): VNode {
  const url = useUrl();
  const { project, samples } = useReview();
  const hasPolyT = project.polyT || Boolean(data?.polyTData.length);
  const short = data?.polyTData.find(hasShortAllele);
  return (
    <div class="tab-bar">
      <Tabs
        label="Variant lists"
        value={tab}
        onChange={(tab) => url.set({ ...tabAddress(url, tab), variant: undefined })}
        tabs={[
          { key: "b", label: "Default Filter" },
          { key: "c", label: "Custom filter" },
          { key: "x", label: "All Variants" },
          { key: "cnv", label: "CNV", count: data?.cnvData.length || undefined },
          ...hasPolyT
            ? [{ key: "t" as const, label: "PolyT Analysis", count: short && `${short.alleles[0].t}T` }]
            : [],
          { key: "p", label: "Preselected Variants", count: data?.preselectedCount || undefined },
          { key: "s", label: "Signed out Variants", count: data?.signedOutCount || undefined },
          ...tabsOf(project).includes("d") ? [{ key: "d" as const, label: "Diagnoses" }] : [],
        ]}
      />
      {samples.length === 1 && (
        <SampleDecisions ticked={ticked} preselectedCount={data?.preselectedCount ?? 0} />
      )}
    </div>
  );
}

function SampleDecisions(
  { ticked, preselectedCount }: { ticked: VariantRow[]; preselectedCount: number },
): VNode {
  const review = useReview();
  const { samples: [sample], whyNot, open, cnvTicks } = review;
  const { sampleId, status } = sample;
  const { preselect } = useDecisions(review);
  const { run, download, busy } = useAction();

  function signOut(): void {
    if (ticked.length + cnvTicks.rows.length + preselectedCount > 0) {
      open({ kind: "signOut", withVariants: true });
    } else {tell(
        "Warning",
        <>
          <p>No variant(s) selected to be signed out.</p>
          <p>For a negative report, choose Sign out without variants in the menu at the end of the tabs.</p>
        </>,
      );}
  }

  async function preselectTicked(selected: boolean): Promise<void> {
    const cnvIds = cnvTicks.rows.map(({ cnvId }) => cnvId);
    if (cnvIds.length === 0) return void await preselect(ticked, selected);
    const variantIds = ticked.map(({ variantId }) => variantId);
    await run(selected ? "POST /preselect_vars" : "PUT /preselect_vars", { sampleId, variantIds, cnvIds });
  }

  async function reset(): Promise<void> {
    const reason = await askForText({
      title: "Reset the sign-out?",
      message: "Its report stays in the history, and the next report says that it replaces it.",
      label: "Reason",
      optional: true,
      confirm: "Reset sign-out",
      danger: true,
    });
    if (reason !== undefined) await run("PUT /sign_out_vars", { sampleId, reason });
  }

  return (
    <div class="row push tight">
      {sample.hasBiomarkers && <BiomarkersButton sample={sample} />}
      {status === STATUS.signedOut
        ? (
          <Button
            variant="primary"
            icon={FileDown}
            busy={busy}
            onClick={() => download("POST /make_report_vars", { sampleId })}
          >
            Report
          </Button>
        )
        : (
          <Button variant="primary" icon={FileCheck} whyNot={whyNot("signOut")} onClick={signOut}>
            Sign out…
          </Button>
        )}
      <Menu
        trigger={{ variant: "plain", icon: Ellipsis, tip: "Variant actions", whyNot: whyNot("classify") }}
      >
        <MenuItem icon={Pin} onClick={() => preselectTicked(true)}>Preselect ticked variants</MenuItem>
        <MenuItem icon={PinOff} onClick={() => preselectTicked(false)}>Remove from Preselected</MenuItem>
        <hr />
        <MenuItem
          icon={FileMinus}
          whyNot={whyNot("signOut")}
          onClick={() => open({ kind: "signOut", withVariants: false })}
        >
          Sign out without variants…
        </MenuItem>
        <MenuItem icon={Undo2} whyNot={whyNot("resetSignOut")} onClick={reset}>Reset sign-out…</MenuItem>
        <MenuItem icon={History} onClick={() => open({ kind: "signOutHistory" })}>Sign-out history</MenuItem>
      </Menu>
    </div>
  );
}
