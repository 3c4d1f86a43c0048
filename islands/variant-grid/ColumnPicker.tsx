import { Columns3 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Button } from "../../components/Button.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { Popover } from "../../components/Popover.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { UserSetup } from "../../contract/api/variants.ts";
import { GRID_SIZES, type GridSize } from "../../contract/variant_grid.ts";
import { useAction } from "../shared/use_action.ts";
import { useReview } from "../workbench/review.ts";
import { columnSetting, defaultColumns, optionalColumns } from "./variant_columns.tsx";

export function ColumnPicker({ setup }: { setup: UserSetup }): VNode {
  return (
    <Popover trigger={{ variant: "plain", icon: Columns3, tip: "Columns and grid size" }}>
      {() => <Choices setup={setup} />}
    </Popover>
  );
}

function Choices({ setup }: { setup: UserSetup }): VNode {
  const { run } = useAction();
  const review = useReview();
  const [chosen, setChosen] = useState(setup[columnSetting(review)]);
  const shown = chosen.length > 0 ? chosen : defaultColumns(review);

  function choose(columns: string[]): void {
    setChosen(columns);
    run("POST /user_setup", { [columnSetting(review)]: columns });
  }

  return (
    <>
      <h4>Columns</h4>
      <div class="column-choice">
        {optionalColumns(review, useFormat()).map(({ key, header }) => (
          <Checkbox
            key={key}
            label={header}
            value={shown.includes(key)}
            onChange={(on) => choose(on ? [...shown, key] : shown.filter((other) => other !== key))}
          />
        ))}
      </div>
      <Button
        small
        variant="plain"
        whyNot={chosen.length === 0 && "These are the defaults."}
        onClick={() => choose([])}
      >
        Back to the default columns
      </Button>
      <hr />
      <h4>Grid size</h4>
      <div class="row tight">
        {(Object.keys(GRID_SIZES) as GridSize[]).map((gridSize) => (
          <Button
            key={gridSize}
            small
            variant="plain"
            aria-pressed={gridSize === setup.gridSize}
            onClick={() => run("POST /user_setup", { gridSize })}
          >
            {gridSize}
          </Button>
        ))}
      </div>
    </>
  );
}
