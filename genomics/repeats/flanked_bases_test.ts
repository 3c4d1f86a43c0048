import assert from "node:assert/strict";
import { Random } from "../simulate/random.ts";
import { flankedBases } from "./flanked_bases.ts";

const CFTR = { left: "TTATTTTTGA", right: "AACAGGGATT" };

Deno.test("a substitution anywhere in a flank leaves the repeat as it is", () => {
  const random = new Random(1);
  for (let at = 0; at < 20; at++) {
    for (const base of "ACGT") {
      const repeat = "TG".repeat(random.int(9, 13)) + "T".repeat(random.pick([5, 7, 9]));
      const flanks = [...CFTR.left + CFTR.right].with(at, base).join("");
      const read = `AACTCATCTT${flanks.slice(0, 10)}${repeat}${flanks.slice(10)}TGGGGAATTATTTGAG`;
      assert.equal(flankedBases(read, CFTR), repeat, read);
    }
  }
});

Deno.test("a read that ends before it has both flanks gives no length", () => {
  const read = `${CFTR.left}${"TG".repeat(11)}TTTTTTT${CFTR.right}`;
  for (let cut = 1; cut < read.length; cut++) {
    assert.equal(flankedBases(read.slice(cut), CFTR), undefined);
    assert.equal(flankedBases(read.slice(0, -cut), CFTR), undefined);
  }
});
