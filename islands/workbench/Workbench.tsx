import type { VNode } from "preact";
import { useRef, useState } from "react";
import { Checkbox } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useRoleLevel } from "../../components/viewer.ts";
import type { Project } from "../../contract/api/projects.ts";
import type { Sample } from "../../contract/api/samples.ts";
import type { VariantPage, VariantRow } from "../../contract/api/variants.ts";
import { chosenBesideVariants } from "../../contract/chosen_findings.ts";
import { CLASSES } from "../../contract/classes.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { DEFAULT_PAGE_SIZE, FILTERED_TABS, GRID_SIZES, type Tab } from "../../contract/variant_grid.ts";
import { cnvKey } from "../cnv/cnv_key.ts";
import { FilterPanel } from "../filter-panel/FilterPanel.tsx";
import { HpoTerms } from "../filter-panel/HpoTerms.tsx";
import { GenomeBrowser } from "../genome-browser/GenomeBrowser.tsx";
import { RankNotices } from "../phenotype/RankNotices.tsx";
import { useRanking } from "../phenotype/use_ranking.ts";
import { notify } from "../shared/notify.tsx";
import { onDemand } from "../shared/on_demand.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { useQuery } from "../shared/use_query.ts";
import { useTicks } from "../shared/use_ticks.ts";
import { DetailPane } from "../variant-detail/DetailPane.tsx";
import { variantName } from "../variant-grid/variant_words.ts";
import { VariantGrid } from "../variant-grid/VariantGrid.tsx";
import { DecisionQueue } from "./decision_queue.ts";
import { HiddenPathogenic } from "./HiddenPathogenic.tsx";
import { tabAddress } from "./list_tab.ts";
import { LostPreselections } from "./LostPreselections.tsx";
import { type ClassSlot, type Review, ReviewContext, type ReviewDialog } from "./review.ts";
import { ReviewDialogs } from "./ReviewDialogs.tsx";
import { TabBar } from "./TabBar.tsx";
import { tabsOf } from "./tabs_of.ts";
import { TickedCnvs } from "./TickedCnvs.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { useCnvRefresh } from "./use_cnv_refresh.ts";
import { useCursor } from "./use_cursor.ts";
import { useDecisions } from "./use_decisions.ts";
import { useFilter } from "./use_filter.ts";
import { useGrid } from "./use_grid.ts";
import { useKeys } from "./use_keys.ts";
import { useTickedRows } from "./use_ticked_rows.ts";
import { variantKey } from "./variant_key.ts";

const WITHOUT_GRID: Tab[] = ["d", "cnv", "t"];

const CnvTab = onDemand(() => import("../cnv/CnvTab.tsx"));
const PolyTTable = onDemand(() => import("../poly-t/PolyTTable.tsx"));
const FamilyNotices = onDemand(() => import("../families/FamilyNotices.tsx"));
const ChosenFindings = onDemand(() => import("./ChosenFindings.tsx"));

function isCompared({ families, unansweredRules }: VariantPage): boolean {
  return unansweredRules.length > 0 || families.some(({ reason, warnings }) => reason || warnings.length > 0);
}

/** The variants of one or several analysed samples, and all that a reviewer does with them. */
export function Workbench({ project, samples }: { project: Project; samples: Sample[] }): VNode {
  const url = useUrl();
  const roleLevel = useRoleLevel();
  const sampleIds = samples.map(({ sampleId }) => sampleId);
  const { filter, error: filterError } = useFilter(project.workflowId);
  const { data: setup, error: setupError } = useQuery("GET /user_setup", { app: project.app });
  const grid = useGrid(sampleIds, tabsOf(project), filter, setup);
  const ranking = useRanking(sampleIds, grid);
  const cursor = useCursor(grid, sampleIds, setup?.gridPageSize ?? DEFAULT_PAGE_SIZE);
  const ticks = useTicks<VariantRow>(variantKey, variantName);
  const cnvTicks = useTicks<CnvFinding>(cnvKey, ({ coordinates }) => coordinates);
  const [dialog, setDialog] = useState<ReviewDialog>();
  const [slot, setSlot] = useState<ClassSlot>("A");
  const [queue] = useState(() => new DecisionQueue());
  const detail = useQuery("GET /var_detail", cursor.call ?? null);

  useCnvRefresh(project);

  const review: Review = {
    project,
    samples,
    families: grid.data?.families ?? [],
    whyNot: (action) =>
      samples.length > 1
        ? "Open one sample to do this."
        : refusal(action, samples[0].status, roleLevel)?.message,
    lacks: (row, kind) =>
      grid.data?.notInstalled.some(({ sampleId, kinds }) =>
        sampleId === row.sampleId && kinds.includes(kind)
      ) ?? false,
    queue,
    ranking,
    cnvTicks,
    open: setDialog,
    focus: cursor.focus,
    showReads(row) {
      cursor.focus(row);
      url.set({ igv: 1 });
    },
  };
  const decisions = useDecisions(review);
  const current = cursor.row ?? (detail.stale ? undefined : detail.data?.variant);
  const ticked = useTickedRows(ticks.rows, grid.data?.variants);

  const chosen = grid.data && chosenBesideVariants(grid.tab, grid.data);
  const hasGrid = !WITHOUT_GRID.includes(grid.tab) && !(chosen && grid.data?.total === 0 && !grid.search);

  const filtering = url.get("panel") === "filter" && FILTERED_TABS.includes(grid.tab);
  const toggleFilter = (): void =>
    url.set(
      filtering
        ? { panel: undefined }
        : { panel: "filter", ...!FILTERED_TABS.includes(grid.tab) && tabAddress(url, "c") },
    );

  const browsing = url.get("igv") !== undefined;
  const browse = (on: boolean): void => url.set({ igv: on ? 1 : undefined });
  // Closing the detail pane must not move the reads to another variant.
  const lastBrowsed = useRef<VariantRow | undefined>(undefined);
  const kept = browsing && sampleIds.includes(lastBrowsed.current?.sampleId ?? 0)
    ? lastBrowsed.current
    : undefined;
  const browsed = lastBrowsed.current = current ?? kept ?? grid.data?.variants[0];
  const browsedSample = cursor.call?.sampleId ?? browsed?.sampleId ?? sampleIds[0];

  // J is not followed while a page loads, so a key pressed after it would reach the variant before.
  const onCurrent = (act: (row: VariantRow) => unknown) => (): unknown =>
    current &&
    (grid.stale
      ? notify("The list is still loading, so nothing was changed. Press the key again.", "warning")
      : act(current));
  const gridKeys = {
    j: () => cursor.move(1),
    k: () => cursor.move(-1),
    ...Object.fromEntries(
      CLASSES.map((value) => [value, onCurrent((row) => decisions.classify([row], slot, value))]),
    ),
    a: () => setSlot("A"),
    b: () => setSlot("B"),
    c: onCurrent((row) => setDialog({ kind: "class", row, tab: "comment" })),
    p: onCurrent(decisions.togglePreselected),
    x: onCurrent((row) => ticks.set([row], !ticks.has(row))),
    i: () => browse(!browsing),
    Escape: () => cursor.focus(),
  };
  useKeys({
    ...hasGrid && gridKeys,
    f: toggleFilter,
    w: () => samples.length === 1 && setDialog({ kind: "why" }),
    "?": () => setDialog({ kind: "keys" }),
  });

  const error = filterError ?? setupError;
  if (error) return <Notice tone="danger">The variants cannot be loaded. {error}</Notice>;
  return (
    <ReviewContext.Provider value={review}>
      <section
        class="panel workbench"
        aria-label="Variants"
        data-size={setup?.gridSize ?? "L"}
        style={{ "--grid-height": `${GRID_SIZES[setup?.gridSize ?? "L"]}px` }}
      >
        <TabBar grid={grid} ticked={ticked} />
        {grid.outdated && <Notice tone="danger">These rows may be out of date. {grid.outdated}</Notice>}
        {grid.data && <LostPreselections page={grid.data} />}
        {cnvTicks.rows.length > 0 && <TickedCnvs />}
        {chosen && <ChosenFindings {...chosen} />}
        {grid.tab === "d" && <div class="panel-body">{filter && <HpoTerms filter={filter} />}</div>}
        {grid.tab === "cnv" && <CnvTab grid={grid} />}
        {grid.tab === "t" && <PolyTTable rows={grid.data?.polyTData} error={grid.error} />}
        {hasGrid && (
          <>
            <Toolbar {...{ grid, filter, setup, filtering, toggleFilter, ticked }} onUntick={ticks.clear} />
            <RankNotices ranking={ranking} />
            {grid.data && isCompared(grid.data) && <FamilyNotices page={grid.data} />}
            {grid.data && <HiddenPathogenic page={grid.data} />}
            <div class="workbench-panes">
              {filtering && filter && <FilterPanel filter={filter} onClose={toggleFilter} />}
              <div class="workbench-main">
                <VariantGrid grid={grid} setup={setup} ticks={ticks} active={cursor.row}>
                  <Checkbox toggle label="IGV" value={browsing} onChange={browse} />
                </VariantGrid>
                {browsing && grid.data && (
                  <GenomeBrowser key={browsedSample} sampleId={browsedSample} variant={browsed} />
                )}
              </div>
              {cursor.call && (
                <DetailPane
                  row={current}
                  detail={detail}
                  slot={slot}
                  onSlot={setSlot}
                  onMove={cursor.move}
                />
              )}
            </div>
          </>
        )}
      </section>
      {dialog && filter && (
        <ReviewDialogs
          {...{ dialog, grid, filter, ticked }}
          onUntick={() => (ticks.clear(), cnvTicks.clear())}
          onClose={() => setDialog(undefined)}
        />
      )}
    </ReviewContext.Provider>
  );
}
