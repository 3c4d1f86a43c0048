import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Field, TextInput } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { VariantRow } from "../../contract/api/variants.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import type { Format } from "../../contract/format.ts";
import { briefRule } from "../../contract/local_rule.ts";
import type { Tab } from "../../contract/variant_grid.ts";
import { useQuery } from "../shared/use_query.ts";
import { callFigures, variantName } from "../variant-grid/variant_words.ts";
import { useReview } from "../workbench/review.ts";
import { filterLabel, type FilterState } from "../workbench/use_filter.ts";
import type { Grid } from "../workbench/use_grid.ts";

const SELECTION_TABS: Partial<Record<Tab, string>> = { p: "preselected", s: "signed-out" };

export function WhyDialog(
  { grid, filter, onClose }: { grid: Grid; filter: FilterState; onClose: () => void },
): VNode {
  const { samples: [{ sampleId }], focus } = useReview();
  const format = useFormat();
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  const { data, error, stale } = useQuery(
    "POST /vars_why",
    text ? { sampleId, filter: filter.choice, text } : null,
  );
  return (
    <Dialog
      title="Why is this not shown?"
      subtitle={`With the filter ${filterLabel(filter)}`}
      size="large"
      onClose={onClose}
      onSubmit={() => setText(typed.trim())}
    >
      <Field label="A gene, a position or an rs id">
        <span class="ask-why">
          <TextInput value={typed} onChange={setTyped} placeholder="BRCA1, chr17:43045712 or rs80357906" />
          <Button type="submit" variant="primary" busy={stale && !error}>Explain</Button>
        </span>
      </Field>
      {SELECTION_TABS[grid.tab] && (
        <Notice>
          This tab lists only {SELECTION_TABS[grid.tab]}{" "}
          variants. The answer is for the list that you came from.
        </Notice>
      )}
      {grid.search && <Notice>Beside the filter, the search for {grid.search.text} narrows the grid.</Notice>}
      {error && <Notice tone="danger">{error}</Notice>}
      {data && !stale && (
        <>
          <Notice tone={data.site?.basesUnderMinDepth ? "warning" : "info"}>
            {briefRule(data.message, format)}
          </Notice>
          <ul class="plain-list explained-calls">
            {data.calls.map(({ variant, hiddenBy }) => (
              <li key={variant.callId}>
                <span class="row">
                  <button
                    type="button"
                    class="link mono truncate"
                    onClick={() => (focus(variant), onClose())}
                  >
                    {variantName(variant)}
                  </button>
                  <Badge tone={hiddenBy.length > 0 ? "warning" : "success"}>
                    {hiddenBy.length > 0 ? "Hidden" : "Shown"}
                  </Badge>
                  <span class="push faint small">{figures(variant, format)}</span>
                </span>
                {hiddenBy.length > 0 && (
                  <span class="soft small">
                    {hiddenBy.map((rule) => briefRule(rule, format)).join(" · ")}
                  </span>
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

/** What the rules were held against. */
function figures(row: VariantRow, format: Format): string {
  return [row.consequence && consequenceWords(row.consequence), ...callFigures(row, format)]
    .filter(Boolean).join(" · ");
}
