import assert from "node:assert/strict";
import { planRun } from "../plan_run.ts";
import { readSampleSheet } from "./read_sample_sheet.ts";

function sampleNames(rows: string, labels: string[]): (string | undefined)[] {
  const sheet = readSampleSheet("s.csv", new TextEncoder().encode(`[Data]\nSample_ID,Sample_Name\n${rows}`));
  const files = labels.map((label, index) => ({ path: `${label}_S${index + 1}_L001.fq` }));
  const { samples } = planRun(files, [{ path: "s.csv", sheet }]);
  return files.map((file) => samples.find(({ files }) => files[0].file === file)?.name);
}

Deno.test("a sample keeps a name that is another row's ID", () => {
  for (const labels of [["3", "1", "12"], ["1", "2", "3"]]) {
    assert.deepEqual(sampleNames("1,3\n2,1\n3,12\n", labels), labels);
  }
});

Deno.test("a name that a row without one has as its ID is shared", () => {
  assert.deepEqual(sampleNames("1,3\n3,\n", ["3", "3"]), ["1", "3"]);
});
