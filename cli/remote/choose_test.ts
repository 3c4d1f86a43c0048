import assert from "node:assert/strict";
import { choose } from "./choose.ts";

const SAMPLES = [[1, "2"], [2, "Novák"], [3, "twin"], [4, "twin"], [5, "5"]];
const idOf = (wanted) => choose("sample", wanted, SAMPLES, (sample) => sample)[0];

Deno.test("finds an item by name or by id", () => {
  assert.deepEqual(["Novák", "Novák".normalize("NFD"), "3", "id:4", "5"].map(idOf), [2, 2, 3, 4, 5]);
});

Deno.test("never guesses between two of one name, or between one's name and another's id", () => {
  assert.throws(() => idOf("twin"), /more than one sample.*\n {2}twin \(id:3\)\n {2}twin \(id:4\)$/);
  assert.throws(() => idOf("2"), /more than one sample/);
  assert.deepEqual(["name:2", "id:2"].map(idOf), [1, 2]);
});

Deno.test("answers an unknown name with the choices", () => {
  assert.throws(() => idOf("Nov"), /There is no sample "Nov"\. Choose from:[^]*Novák \(id:2\)/);
});
