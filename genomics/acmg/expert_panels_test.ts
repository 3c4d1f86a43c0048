import assert from "node:assert/strict";
import { combine, combinePlainly } from "../../contract/acmg_points.ts";
import { dataTest } from "../../tests/support/public_data.ts";
import { readExpertPanels } from "./expert_panels.ts";

dataTest("the criteria of ClinGen's expert panels combine to their class in 94% of cases", async () => {
  const panels = await readExpertPanels();
  assert.ok(panels.length > 6000);
  for (const rule of [combinePlainly, combine]) {
    const agreeing = panels.filter((one) => rule(one.criteria).class === one.class).length;
    assert.ok(agreeing / panels.length >= 0.94, `${rule.name}: ${agreeing} of ${panels.length}`);
  }
});
