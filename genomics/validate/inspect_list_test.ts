import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { inspectList } from "./inspect_list.ts";

Deno.test("tells the kind of a list from its header, and gives every faulty row", async () => {
  using dir = tempDir();
  const inspect = (text) => inspectList(inputFile(dir.write("list.csv", text)));
  for (
    const [text, facts] of [
      ["Surname;Birth date\nA;4. 3. 2019", { kind: "patients", rows: 1 }],
      ["SampleID;Personal ID;Birth date\nS1;007;", { kind: "details", rows: 1 }],
      ["Panel\nGene\nTP53\ntp53\nBRCA1", { kind: "panel", genes: 2 }],
      ["Family,Sample,Father,Mother,Sex,Affected\nF,a,b,c,1,2", { individuals: 3, trios: 1, affected: 1 }],
    ]
  ) assert.partialDeepStrictEqual((await inspect(text)).facts, facts);
  await assert.rejects(inspect("Surname,Gender\nA,x\nB,M\nC,y"), /line 2: Gender.*\n.*line 4: Gender/);
  await assert.rejects(inspect("Gene\n2-Sep"), /line 2: 2-Sep is a date/);
  await assert.rejects(inspect("a,b\n1,2"), /Start from a template/);
});
