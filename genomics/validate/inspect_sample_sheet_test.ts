import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readSampleSheet } from "../../contract/sample_sheet/read_sample_sheet.ts";
import { assertSurvivesMutation } from "../../tests/support/mutate_file.ts";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { inspectSampleSheet } from "./inspect_sample_sheet.ts";

const SHEET = `[Header]
Description,"one, two"
[Lab's own]
[Data]
Lane,Sample_ID,Sample_Name,index,Description,Sample_Project
1,007,Novak,ACGT,"first
line; ""second""",Srdce
2,007,Novak,ACGT,,Srdce
1,B,,TTTT
[Settings]
Sample_ID,ignored
`;

const read = (content: string | Uint8Array) => readSampleSheet("s.csv", Buffer.from(content));
const eachLine = (text: string, change: (line: string) => string) => text.split("\n").map(change).join("\n");

/** The ways in which a spreadsheet saves a sheet again. */
const RESAVED: Record<string, (text: string) => string | Uint8Array> = {
  "BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "carriage returns": (text) => text.replaceAll("\n", "\r"),
  "padding": (text) => eachLine(text, (line) => `${line},,,`),
  "semicolons": (text) => eachLine(text, (line) => line.replace(/[^,]*;[^,]*/g, '"$&"').replaceAll(",", ";")),
  "padding of another locale": (text) => eachLine(text, (line) => `${line};;;`),
  "one quoted column": (text) => eachLine(text, (line) => `"${line}"`),
  "every cell quoted": (text) => eachLine(text, (line) => `"${line.replaceAll(",", '","')}"`),
  "Unicode Text": (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le"),
  "a title": (text) => `sep=,\nRun of 4 March\n\n${text}`,
};

Deno.test("reads quoted cells, short rows and a sample on two lanes, and keeps leading zeros", () => {
  assert.deepEqual(read(SHEET), {
    version: 1,
    samples: [
      { id: "007", name: "Novak", number: 1, projects: ["Srdce"], lanes: [1, 2] },
      { id: "B", name: undefined, number: 2, projects: [], lanes: [1] },
    ],
    warnings: [],
  });
});

Deno.test("reads Windows-1250, and BaseSpace's projects", () => {
  const text =
    "[BCLConvert_Data]\nSample_ID\nDvo\xf8\xe1k\n[Cloud_Data]\nSample_ID;ProjectName\nDvo\xf8\xe1k;P\n";
  const [{ id, projects }] = read(Buffer.from(text, "latin1")).samples;
  assert.deepEqual([id, projects], ["Dvořák", ["P"]]);
});

Deno.test("refuses an ambiguous or damaged sheet with its line", () => {
  const refusals: [string, RegExp][] = [
    ["[Header]\nDate,1\n", /has no \[Data\]/],
    ["[Data]\nName,index\nA,C\n", /line 2: no column is titled Sample_ID/],
    ["[Data]\nSample_ID,index\n,,\n", /lists no samples/],
    ["[Data]\nSample_ID,Description,Sample_Project\nA,one, two,P\n", /line 3: the row has 4 cells/],
    ['[Data]\nSample_ID,Description\nA,"one\nB,two\n', /line 3: a quote is never closed/],
    ["[Data]\nSample_ID,Sample_Name\nA,x\nA,y\n", /line 4: A is named y here, but x above/],
    ["[Data]\nSample_ID,Sample_Name\n,x\n", /line 3: sample x has no Sample_ID/],
    ["[Data]\nLane,Sample_ID\n1.II,A\n", /line 3: the lane is "1.II"/],
    ["PK\x03\x04", /is an Excel workbook/],
    [",".repeat(5_000_000), /is over 4 MB/],
  ];
  for (const [text, cause] of refusals) assert.throws(() => read(text), cause);
});

Deno.test("warns of one index for two samples on a lane", () => {
  assert.deepEqual(read("[Data]\nLane,Sample_ID,index\n1,A,ACGT\n2,B,ACGT\n1,C,acgt\n").warnings, [
    "s.csv, line 5: C has the index of A on the same lane.",
  ]);
});

Deno.test("a mutated sheet is read or refused by name", () =>
  assertSurvivesMutation([SHEET], inspectSampleSheet));

dataTest("reads real sheets, and the same from each as spreadsheets save it", () => {
  const counts = {
    "v1-data-section-only": 4,
    "v1-iem-single-index": 7,
    "v1-lab-custom-sections": 1,
    "v2-novaseqx-dragen": 6,
    "v2-sections-iem-header": 2,
  };
  for (const [name, count] of Object.entries(counts)) {
    const text = Deno.readTextFileSync(publicData(`formats/sample-sheets/${name}.csv`));
    const { version, samples } = read(text);
    assert.deepEqual([version, samples.length], [Number(name[1]), count], name);
    for (const [way, save] of Object.entries(RESAVED)) {
      assert.deepEqual(read(save(text)).samples, samples, `${name}, ${way}`);
    }
  }
});
