import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { assertSurvivesMutation } from "../../../tests/support/mutate_file.ts";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { inputFile } from "../input_file.ts";
import { readPed } from "../read_ped.ts";
import { readGeneWords } from "./read_gene_list.ts";
import { readRecords } from "./read_records.ts";
import { loadTable, readTable } from "./read_table.ts";
import { workbookParts, zipParts } from "./table_fixture.ts";

const read = (bytes) => readTable(Buffer.from(bytes), "list", (cell) => cell === "Surname")[0];
const workbook = (...parts) => zipParts(workbookParts(...parts));
const refuses = (bytes, message) => assert.throws(() => read(bytes), { name: "InputError", message });
const ROWS = '<row r="3"><c r="A3" t="s"><v>0</v></c><c r="C3" t="inlineStr"><is><t>DOB</t></is></c></row>' +
  '<row r="4"/><row><c t="s"><v>1</v></c><c s="3"><v>7</v></c><c s="1"><v>43528</v></c>' +
  '<c s="2"><v>43528.99</v></c><c><v>65.099999999999994</v></c><c t="b"><v>1</v></c><c><f>A1</f></c></row>';

Deno.test("any table reads back from text, with the line on which each row starts", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ař,;"|\t\n') }).map((text) => `a${text}z`);
  const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 2 }));
  const form = fc.tuple(fc.constantFrom(...",;\t|"), fc.constantFrom("\n", "\r\n", "\r"));
  fc.assert(
    fc.property(rows, form, (rows, [delimiter, end]) => {
      const lines = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(delimiter));
      const expected = rows.map((cells, index) => ({
        line: ["", ...lines.slice(0, index), ""].join("\n").split("\n").length,
        cells,
      }));
      const text = [`Surname${delimiter}Note`, ...lines].join("\n").replaceAll("\n", end);
      assert.deepEqual(read(text).rows.slice(1), expected);
    }),
    { seed: 1 },
  );
});

Deno.test("an empty cell keeps its place between tabs", () => {
  assert.deepEqual(read('Surname\tb\tc\n\t\t "x"\n').rows[1].cells, ["", "", "x"]);
});

Deno.test("reads a workbook's text, dates and zeros as the spreadsheet shows them", () => {
  assert.deepEqual(read(workbook(ROWS)).rows, [
    { line: 3, cells: ["Surname", "", "DOB"] },
    {
      line: 5,
      cells: ["Novák & syn", "000007", "2019-03-04", "2019-03-04", "65.1", "TRUE", "#FORMULA!"],
      numeric: [4],
    },
  ]);
  assert.equal(
    read(workbook(ROWS, { settings: '<workbookPr date1904="1"/>' })).rows[1].cells[2],
    "2023-03-05",
  );
});

Deno.test("says what a workbook hides or merges, however large the range", () => {
  const after = '<mergeCells><mergeCell ref="A1:F1"/><mergeCell ref="A2:XFD1048576"/></mergeCells>';
  const { warnings } = read(workbook(ROWS.replace("<row>", '<row hidden="1">'), { after }));
  assert.match(warnings.join(" "), /hides 1 row.*A2:XFD1048576 are merged/);
});

Deno.test("refuses what is no table, or a damaged one, by its cause", () => {
  refuses(Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel workbook/);
  refuses(zipParts({ "content.xml": "" }), /another kind of document/);
  refuses("<html><table>", /web page/);
  refuses(" \n;;\n", /is empty/);
  refuses("Surname\nA\0B", /line 2: this is not text/);
  refuses(Buffer.concat([Buffer.from("Surname\nNovák\n"), Buffer.of(0x8e, 0x61)]), /line 3: .*encoding/);
  refuses(workbook(ROWS).subarray(0, 400), /damaged or cut short/);
  refuses('Surname,Note\nA,"open\nB,x\n', /line 2: a quotation mark/);
  refuses('Surname,Note\nA,"open\nB,"x"\nC,y', /line 2: a quotation mark/);
});

Deno.test("refuses a file that would fill the memory", async () => {
  // The directory declares one byte for a part that unpacks to 40 MB.
  const packed = deflateRawSync(Buffer.alloc(40e6, " "), { level: 1 });
  const bomb = Buffer.from(zipSync({ "xl/workbook.xml": packed }, { level: 0 }));
  const entry = bomb.lastIndexOf("PK\x01\x02");
  bomb.writeUInt16LE(8, entry + 10);
  bomb.writeUInt32LE(1, entry + 24);
  refuses(bomb, /unpacks to over 32 MB/);

  refuses(workbook('<row><c r="XFD1"><v>1</v></c></row>'.repeat(100)), /over 1,000,000 cells/);
  const parts = workbookParts('<row><c t="s"><v>0</v></c></row>'.repeat(500));
  refuses(
    zipParts({ ...parts, "xl/strings.xml": `<si><t>${"a".repeat(1e5)}</t></si>` }),
    /16,000,000 characters/,
  );
  refuses("a".repeat(2e6), /line 1: the line has over 1,000,000 characters/);
  refuses("a\n".repeat(2e5), /over 50,000 lines/);

  using dir = tempDir();
  const huge = dir.write("huge.csv", "Surname");
  await Deno.truncate(huge, 2 ** 30);
  await assert.rejects(loadTable(inputFile(huge)), /huge.csv is over 8 MB/);
});

Deno.test("no damage to a list crashes its reader", async () => {
  const list =
    'Title\nSurname;Birth No.;Birth date;Height;HPO;Gene\n"A; B";007;03/04/2019;1,5;HP:0000001;TP53\n';
  const readAll = (bytes, name) => [readGeneWords(bytes, name), readRecords(bytes, name, "patients")];
  await assertSurvivesMutation([list], async (file) => readAll(await loadTable(file), file.name));
  await assertSurvivesMutation(
    ["F a b c 1 2\nF\tb\t0\t0\t1\t1\n# c\nF c 0 0 2 0\n"],
    (file) => readPed(file),
  );
  const parts = workbookParts(ROWS);
  for (const path of Object.keys(parts)) {
    const readPart = async ({ name, path: mutant }) =>
      readAll(zipParts({ ...parts, [path]: await Deno.readTextFile(mutant) }), name);
    await assertSurvivesMutation([parts[path]], readPart, 30);
  }
  const zipped = Buffer.from(zipParts(parts)).toString("latin1");
  await assertSurvivesMutation([zipped], async ({ name, path }) => readAll(await Deno.readFile(path), name));
});
