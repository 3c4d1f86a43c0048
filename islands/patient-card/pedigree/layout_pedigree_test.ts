import assert from "node:assert/strict";
import * as fc from "fast-check";
import { layoutPedigree, middle } from "./layout_pedigree.ts";

/** Odd ids are women. */
function person(patientId, motherId = null, fatherId = null) {
  return { patientId, motherId, fatherId, gender: patientId % 2 ? "W" : "M" };
}

const idsOf = ({ rows }) => rows.map((row) => row.map((figure) => figure.person?.patientId));

Deno.test("two sets of grandparents stand over their own children, and nothing crosses", () => {
  const layout = layoutPedigree([
    ...[1, 2, 3, 4].map((id) => person(id)),
    person(5, 1, 2),
    person(6, 3, 4),
    person(7, 1, 2),
    person(8, 3, 4),
    person(9, 5, 6),
    person(10, 5, 6),
  ]);
  assert.deepEqual(idsOf(layout), [[2, 1, 4, 3], [7, 5, 6, 8], [9, 10]]);
  for (const { partners, children } of layout.couples) {
    assert.ok(Math.abs(middle(partners) - middle(children)) < 0.01);
  }
});

Deno.test("cousins who have a child are marked as related, and drawn once", () => {
  const layout = layoutPedigree([
    ...[1, 2, 5, 6].map((id) => person(id)),
    person(3, 1, 2),
    person(4, 1, 2),
    person(7, 3, 6),
    person(8, 5, 4),
    person(9, 7, 8),
  ]);
  assert.equal(idsOf(layout).flat().length, 9);
  assert.deepEqual(layout.couples.map(({ consanguineous }) => consanguineous), [false, false, false, true]);
});

Deno.test("in any family, partners stand side by side above their children, and no symbols overlap", () => {
  const parent = fc.option(fc.nat(), { freq: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(parent, parent), { minLength: 1, maxLength: 30, size: "max" }), (picks) => {
      const family = picks.map(([mother, father], index) => {
        const earlier = (pick, first) => {
          const choices = Math.floor((index + 2 - first) / 2);
          return pick === null || choices === 0 ? null : first + 2 * (pick % choices);
        };
        return person(index + 1, earlier(mother, 1), earlier(father, 2));
      });
      const { rows, couples } = layoutPedigree(family);
      const drawn = rows.flat().filter(({ person, repeat }) => person && !repeat);
      assert.equal(new Set(drawn.map(({ person }) => person)).size, family.length);
      assert.equal(drawn.length, family.length);
      for (const row of rows) row.slice(1).forEach(({ x }, before) => assert.ok(x - row[before].x > 0.999));
      for (const { partners: [father, mother], children } of couples) {
        assert.ok(father.row === mother.row && Math.abs(father.x - mother.x) < 1.001);
        assert.ok(children.every(({ row }) => row === father.row + 1));
      }
      for (const { person, parents } of drawn) {
        const shown = parents?.partners.map((partner) => partner.person?.patientId ?? null) ?? [null, null];
        assert.deepEqual(shown, [person.fatherId, person.motherId]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
