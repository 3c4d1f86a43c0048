import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inputFile } from "../formats/input_file.ts";
import { testSources } from "../reference/test_sources.ts";
import { Icd11 } from "./icd11.ts";

dataTest("WHO's tabulation is searched by code and by words, diagnoses first", async () => {
  using s = testSources();
  const file = inputFile(publicData("annotation/phenotype/SimpleTabulation-ICD-11-MMS-en.2024-01.txt.gz"));
  const icd11 = (await Icd11.open(await s.build({ icd11: file })))!;
  assert.deepEqual(icd11.entry("2c61"), { code: "2C61", title: "Invasive carcinoma of breast" });
  assert.deepEqual(icd11.search("2C61", 2).map(({ code }) => code), ["2C61", "2C61.0"]);
  assert.equal(icd11.search("sjogren", 1)[0].title, "Sjögren syndrome");
  assert.ok(icd11.search("breast", 20).every(({ code }) => !code.startsWith("X")));
});

Deno.test("the table is found in WHO's zip, and its cells may span lines", async () => {
  using s = testSources();
  const table = 'Code\tTitle\tCodingNote\r\n\t"Chapter"\t\r\n1A00\t"- - Cholera"\t"One\r\ntwo"\r\n';
  const zip = zipSync({
    "readme.txt": strToU8("Columns"),
    "Simple.txt": strToU8(table),
    "Simple.xlsx": new Uint8Array(999),
  });
  const icd11 = (await Icd11.open(await s.build({ icd11: s.file("icd.zip", zip) })))!;
  assert.deepEqual(icd11.search("chol", 5), [{ code: "1A00", title: "Cholera" }]);
  await assert.rejects(s.build({ icd11: s.file("cut.zip", zip.subarray(0, 90)) }), /cut.zip is a damaged/);
  await assert.rejects(
    s.build({ icd11: s.file("cut.txt", table.slice(0, -4)) }),
    /cut.txt, line \d: a quote is never closed/,
  );
});
