import assert from "node:assert/strict";
import { assertSurvivesMutation } from "../../tests/support/mutate_file.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "./input_file.ts";
import { readPicardMetrics } from "./picard_metrics.ts";

const read = (name: string) => readPicardMetrics(inputFile(publicData(`formats/picard/${name}`)));

dataTest("reads the metrics of every Picard version and locale", async () => {
  for (const { name } of Deno.readDirSync(publicData("formats/picard"))) {
    const rows = await read(name);
    assert.equal(rows.length, name.includes("2samps") ? 2 : 1, name);
    assert.equal(rows[0].kind, name.includes("Pcr") ? "amplicon" : "hs", name);
    assert.equal(typeof rows[0].values.mean_target_coverage, "number", name);
  }
  assert.equal((await read("comma_decimal.tsv"))[0].values.pct_pf_uq_reads, 0.307954);
  const [{ values }] = await read("Water.hs_summary.txt.gz");
  assert.deepEqual([values.pct_selected_bases, values.hs_library_size, values.on_bait_bases], [
    null,
    null,
    0,
  ]);
});

Deno.test("refuses other tables, and a value that is no number", async () => {
  using dir = tempDir();
  const parse = (text: string) => readPicardMetrics(inputFile(dir.write("m.txt", text)));
  await assert.rejects(parse("a\tb\n1\t2\n"), /m.txt, line 1: .* Picard's output/);
  await assert.rejects(parse("# x\nTARGET_TERRITORY\nmany\n"), /line 3: target_territory is "many"/);
  await assert.rejects(parse("TARGET_TERRITORY\n"), /no row of metrics/);
});

Deno.test("mutated metrics are read or refused by name", () => {
  const metrics = "## METRICS CLASS\nBAIT_SET\tTARGET_TERRITORY\tPCT_OFF_BAIT\npanel\t900\t0,25\n\n";
  return assertSurvivesMutation([metrics], readPicardMetrics, 50);
});
