import assert from "node:assert/strict";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { InputWarnings } from "../input_warnings.ts";
import { type AlleleCall, CallReader } from "./call_reader.ts";
import { readVcf } from "./read_vcf.ts";
import { SET_ASIDE } from "./set_aside.ts";
import { type VcfParts, writeVcf } from "./vcf_fixture.ts";

/** `columns` run from ALT on. */
async function read(columns: string, parts?: VcfParts): Promise<{ calls: AlleleCall[]; warnings: string[] }> {
  using dir = tempDir();
  const warnings = new InputWarnings("a.vcf");
  const { header, records } = await readVcf(writeVcf(dir, [`1 5 . A ${columns}`], parts), warnings);
  const [[record]] = await Array.fromAsync(records);
  return { calls: new CallReader(header, warnings).read(record, 0), warnings: warnings.messages };
}

async function depths(columns: string, parts?: VcfParts): Promise<string[]> {
  const { calls } = await read(columns, parts);
  return calls.map(({ support: s }) =>
    [s.depth, s.refDepth, s.altDepth, s.vaf].map((n) => n ?? ".").join(" ")
  );
}

Deno.test("takes depth and fraction before splitting, with * and <NON_REF> keeping their indexes", async () => {
  assert.deepEqual(await depths("*,C,<NON_REF> . . . GT:DP:AD 1/2:22:2,8,10,0"), [
    "22 2 8 0.4",
    "22 2 10 0.5",
  ]);
});

Deno.test("prefers the caller's own fraction, and computes one where a line has none", async () => {
  assert.deepEqual(await depths("C . . . GT:AD:AF 0/1:1,24:0.004"), [". 1 24 0.004"]);
  assert.deepEqual(await depths("C . . AF=0.5 GT:AD:AF 0/1:3,1:."), [". 3 1 0.25"]);
  assert.deepEqual(await depths("C . . . GT:AD 0/1:0,0"), [". 0 0 ."]);
});

Deno.test("falls back to raw counts on a Torrent record without flow counts", async () => {
  assert.deepEqual(await depths("C . . . GT:DP:FDP:RO:FRO:AO:FAO 0/1:40:.:30:.:10:."), ["40 30 10 0.25"]);
});

Deno.test("reads VarScan's percentage with either decimal mark, but not without its sign", async () => {
  assert.deepEqual(await depths("C . . . GT:RD:AD:FREQ 0/1:7:1:12,5%"), [". 7 1 0.125"]);
  assert.deepEqual(await depths("C . . . GT:RD:AD:FREQ 0/1:7:1:0.5"), [". 7 1 ."]);
});

Deno.test("uses INFO/DP4 only for one sample and one ALT, and INFO/AF only from LoFreq", async () => {
  const site = "C . . DP=9;AF=0.5;DP4=3,3,1,1";
  assert.deepEqual(await depths(`${site} GT 0/1`), ["9 6 2 0.25"]);
  assert.deepEqual(await depths(site, { samples: [], meta: ["##source=lofreq call"] }), ["9 6 2 0.5"]);
  assert.deepEqual(await depths(`${site} GT 0/1 0/1`, { samples: ["A", "B"] }), [". . . ."]);
  assert.deepEqual(await depths("C,G . . DP=9;DP4=3,3,1,1 GT 1/2"), ["9 . . .", "9 . . ."]);
});

Deno.test("leaves an untrustworthy or unknown figure absent, with a warning", async () => {
  const cases = {
    "GT:AD 0/1:5": /AD "5" should have 2/,
    "GT:DP 0/1:-3": /DP "-3"/,
    "GT:AF 0/1:45": /AF "45"/,
    "GT:NV 0/1:4": /no known field/,
  };
  for (const [sample, warning] of Object.entries(cases)) {
    assert.deepEqual(await depths(`C . . . ${sample}`), [". . . ."]);
    assert.match((await read(`C . . . ${sample}`)).warnings[0], warning);
  }
});

Deno.test("reads quality, GQ, ABQ for each allele, and the SR flag", async () => {
  const { calls } = await read("C,G 31.5 PASS SR GT:DP:AD:GQ:ABQ 1/2:9:0,4,5:42:35.5,20");
  const facts = calls.map(({ support: s }) => [s.quality, s.genotypeQuality, s.abq, s.splitReads]);
  assert.deepEqual(facts, [[31.5, 42, 35.5, true], [31.5, 42, 20, true]]);
  assert.equal((await read("C . . SRF=3;SR=0 GT 0/1")).calls[0].support.splitReads, false);
});

Deno.test("tells not filtered from passed and from failed", async () => {
  const cases: [string, string[] | undefined][] = [[".", undefined], ["PASS", []], [";PASS", []], [
    "a;.;b;a",
    ["a", "b"],
  ]];
  for (const [filter, expected] of cases) {
    assert.deepEqual((await read(`C . ${filter} . GT 0/1`)).calls[0].support.filters, expected);
  }
});

Deno.test("decides what is a call from the genotype, then from the reads, and never from a failed FILTER", async () => {
  const cases = {
    "C . LowQual . GT:AD 0/1:9,0": undefined,
    "C . RefCall . GT:AD 0/1:9,3": undefined,
    "C . . . GT:AD ./.:9,3": undefined,
    "C . . . NR:NV 9:3": undefined,
    "C . . . GT:AD 0/0:9,3": SET_ASIDE.notCarried,
    "C . RefCall . GT:AD ./.:9,3": SET_ASIDE.refCall,
    "C . . . GT:AD ./.:9,0": SET_ASIDE.noEvidence,
    "C . . . GT:AD ./.": SET_ASIDE.noEvidence,
    "C . . . NR:NV .:.": SET_ASIDE.noEvidence,
    "* . . . GT 0/1": SET_ASIDE.spanning,
    "A . . . GT 0/1": SET_ASIDE.sameAsRef,
    "<DEL> . . . GT ./.": SET_ASIDE.symbolic,
    "A[2:9[ . . . GT 0/1": SET_ASIDE.breakend,
  };
  for (const [columns, reason] of Object.entries(cases)) {
    assert.equal((await read(columns)).calls[0].setAside, reason, columns);
  }
  assert.equal((await read("C . . .", { samples: [] })).calls[0].setAside, undefined);
});

Deno.test("refuses a sample whose values cannot be matched to their keys or alleles", async () => {
  await assert.rejects(read("C . . . GT 0/1:30"), /line 3: sample "S1" has 2 values but FORMAT names 1/);
  await assert.rejects(read("C . . . GT:DP:DP 0/1:3:4"), /repeated key/);
  await assert.rejects(read("C . . . GT 1/2"), /GT "1\/2" is not a genotype of the alleles 0 to 1/);
  await assert.rejects(read("R . . . GT 0/1"), /ambiguity code R/);
});
