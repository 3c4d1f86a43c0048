import assert from "node:assert/strict";
import { LineSplitter } from "./line_splitter.ts";

Deno.test("joins a line that comes in pieces, keeps empty lines, and holds back an unfinished one", () => {
  const splitter = new LineSplitter();
  const batches = ["a", "b", "c\n\nd", "\ne"].map((text) => splitter.push(text));
  assert.deepEqual(batches, [[], [], ["abc", ""], ["d"]]);
  assert.equal(splitter.rest, "e");
});
