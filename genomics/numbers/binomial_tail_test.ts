import assert from "node:assert/strict";
import { binomialTail } from "./binomial_tail.ts";

Deno.test("the binomial tail holds at small and great depth", () => {
  assert.ok(Math.abs(binomialTail(2, 3, 0.5) - 0.5) < 1e-12);
  assert.ok(Math.abs(binomialTail(5001, 10_001, 0.5) - 0.5) < 1e-6);
});
