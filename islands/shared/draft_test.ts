import assert from "node:assert/strict";
import { draftOf } from "./draft.ts";

function form() {
  let edits = {};
  return (saved) => draftOf(saved, [edits, (update) => edits = update(edits)]);
}

Deno.test("a colleague's save of another field shows, and is not sent back", () => {
  const over = form();
  over({ city: null, zip: null }).set({ city: "Brno" });
  const draft = over({ city: null, zip: "602 00" });
  assert.deepEqual([draft.values, draft.changes, draft.conflicts], [{ city: "Brno", zip: "602 00" }, {
    city: "Brno",
  }, []]);
});

Deno.test("a field that both changed is a conflict until the user chooses", () => {
  for (const [choice, city] of [["keepMine", "Brno!"], ["takeTheirs", "Praha"]]) {
    const over = form();
    over({ city: null }).set({ city: "Brno" });
    over({ city: "Praha" }).set({ city: "Brno!" });
    assert.deepEqual(over({ city: "Praha" }).conflicts, ["city"]);
    over({ city: "Praha" })[choice]("city");
    assert.partialDeepStrictEqual(over({ city: "Praha" }), { values: { city }, conflicts: [] });
  }
});

Deno.test("what is typed during a save stays unsaved, and is no conflict", () => {
  const over = form();
  over({ city: null, zip: null }).set({ city: "Br", zip: "602 " });
  const { changes } = over({ city: null, zip: null });
  over({ city: null, zip: null }).set({ city: "Brno" });
  const saved = { city: "Br", zip: "602" };
  over(saved).settle(changes);
  assert.deepEqual([over(saved).changes, over(saved).conflicts], [{ city: "Brno" }, []]);
});

Deno.test("typing and deleting again changes nothing", () => {
  const over = form();
  for (const city of ["B", ""]) over({ city: null }).set({ city });
  assert.equal(over({ city: null }).dirty, false);
});
