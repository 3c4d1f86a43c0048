import assert from "node:assert/strict";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inputFile } from "../formats/input_file.ts";
import { InputWarnings } from "../formats/input_warnings.ts";
import { callTable } from "./call_table.ts";

dataTest("reproduces the expected table of every caller", async (t) => {
  const folder = publicData("formats/callers");
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".vcf"));
  assert.ok(names.length >= 27);
  for (const name of names) {
    await t.step(name, async () => {
      const rows = await Array.fromAsync(callTable(inputFile(`${folder}/${name}`), new InputWarnings(name)));
      const expected = Deno.readTextFileSync(`${folder}/${name.replace(/vcf$/, "expected.tsv")}`);
      assert.deepEqual(
        rows.join("").split("\n"),
        expected.split("\n").map((row) => row.split("\t").slice(0, 11).join("\t")),
      );
    });
  }
});
