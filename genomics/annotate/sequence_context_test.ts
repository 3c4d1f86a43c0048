import assert from "node:assert/strict";
import { testLocus } from "./test_locus.ts";

Deno.test("flags calls in or beside six equal bases, and calls in a tandem repeat", async () => {
  using locus = await testLocus("gctgac AAAAAA GTCGC TTTTT GAGCTG CACACACACACA TGGTCG GGGGGGGGGGGG atcgat");
  const flags = {
    "gac AA{A>T}": "homopolymer",
    "ga{c>t} AAA": "homopolymer",
    "gac {>A}AAA": "homopolymer",
    "tg{a>t}c AAA": "",
    "GC TT{T>}": "",
    "GCTG {>CA}CA": "repeat",
    "GCTG CACA{C>T}": "repeat",
    "GAGCT{G>T} CA": "",
    "TGGTCG GGGGG{G>T}": "homopolymer",
  };
  for (const [edit, expected] of Object.entries(flags)) {
    const { homopolymer, repeat } = locus.effects(edit);
    assert.deepEqual([homopolymer, repeat], [expected === "homopolymer", expected === "repeat"], edit);
  }
});
