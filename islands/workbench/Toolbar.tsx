import { ChevronDown, Download, EyeOff, Keyboard, ListFilter, Pin, PinOff, X } from "lucide-preact";
import type { VNode } from "preact";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { UserSetup, VariantRow } from "../../contract/api/variants.ts";
import { CLASSES, classLabel } from "../../contract/classes.ts";
import { briefRule, localRule } from "../../contract/local_rule.ts";
import { FILTERED_TABS } from "../../contract/variant_grid.ts";
import { RankButton } from "../phenotype/RankButton.tsx";
import { ColumnPicker } from "../variant-grid/ColumnPicker.tsx";
import { useReview } from "./review.ts";
import { SharingChoice } from "./SharingChoice.tsx";
import { tabsOf } from "./tabs_of.ts";
import { useDecisions } from "./use_decisions.ts";
import type { FilterState } from "./use_filter.ts";
import type { Grid } from "./use_grid.ts";
import { VariantSearch } from "./VariantSearch.tsx";

interface Props {
  grid: Grid;
  filter?: FilterState;
  setup?: UserSetup;
  filtering: boolean;
  toggleFilter: () => void;
  ticked: VariantRow[];
  onUntick: () => void;
}

export function Toolbar({ grid, filter, setup, filtering, toggleFilter, ticked, onUntick }: Props): VNode {
  const { open, project, samples, ranking } = useReview();
  const format = useFormat();
  const { integer } = format;
  if (ticked.length > 0) return <BulkActions rows={ticked} onDone={onUntick} />;

  const filtered = FILTERED_TABS.includes(grid.tab);
  const rules = filtered ? grid.data?.filterRules : undefined;
  return (
    <div class="toolbar">
      <Button
        icon={ListFilter}
        aria-pressed={filtering}
        tip={rules?.map((rule) => localRule(rule, format)).join("\n") || undefined}
        onClick={toggleFilter}
      >
        <span class="visually-hidden">Filter:</span>
        {filtered ? filter?.base.filterName ?? "Filter" : "No filter"}
        {filtered && filter?.edited && <Badge tone="accent">edited</Badge>}
      </Button>
      {samples.length > 1 && grid.tab !== "p" && grid.tab !== "s" && <SharingChoice sharing={grid.sharing} />}
      {grid.data && !grid.error && (
        <span class="soft" role="status">
          <strong>{integer(grid.data.total)}</strong> of {integer(grid.data.unfilteredTotal)}
        </span>
      )}
      <span class="truncate faint small">{rules?.map((rule) => briefRule(rule, format)).join(" · ")}</span>
      <div class="row push tight">
        <VariantSearch key={JSON.stringify(grid.search)} search={grid.search} />
        {tabsOf(project).includes("d") && <RankButton on={ranking.on} sampleCount={samples.length} />}
        <Button
          variant="plain"
          icon={EyeOff}
          whyNot={samples.length > 1 && "Open one sample to ask."}
          onClick={() => open({ kind: "why" })}
        >
          Why not shown?
        </Button>
        {setup && <ColumnPicker setup={setup} />}
        <Button variant="plain" icon={Download} tip="Export" onClick={() => open({ kind: "export" })} />
        <Button
          variant="plain"
          icon={Keyboard}
          tip="Keyboard shortcuts"
          onClick={() => open({ kind: "keys" })}
        />
      </div>
    </div>
  );
}

function BulkActions({ rows, onDone }: { rows: VariantRow[]; onDone: () => void }): VNode {
  const review = useReview();
  const { classify, preselect, busy } = useDecisions(review);
  const thenUntick = async (decision: Promise<boolean>): Promise<void> => void (await decision && onDone());
  const preselecting = { busy, whyNot: review.whyNot("preselect") };
  return (
    <div class="toolbar" data-bulk>
      <strong>{rows.length} ticked</strong>
      <Button icon={Pin} {...preselecting} onClick={() => thenUntick(preselect(rows, true))}>
        Preselect
      </Button>
      <Button icon={PinOff} {...preselecting} onClick={() => thenUntick(preselect(rows, false))}>
        Remove from Preselected
      </Button>
      {(["A", "B"] as const).map((slot) => (
        <Menu
          key={slot}
          placement="bottom-start"
          trigger={{
            whyNot: review.whyNot("classify"),
            children: (
              <>
                Class {slot} <ChevronDown size={14} />
              </>
            ),
          }}
        >
          {CLASSES.toReversed().map((value) => (
            <MenuItem
              key={value}
              hint={value}
              onClick={() => thenUntick(classify(rows, slot, value))}
            >
              {classLabel(value)}
            </MenuItem>
          ))}
        </Menu>
      ))}
      <span class="push" />
      <Button variant="plain" icon={X} onClick={onDone}>Untick all</Button>
    </div>
  );
}
