import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LISTS, plainWords } from "../../../contract/lists.ts";
import { readRecords } from "./read_records.ts";
import { workbookParts, zipParts } from "./table_fixture.ts";

const read = (file, dateOrder) => readRecords(Buffer.from(file), "list.csv", "patients", dateOrder);
const values = (file) => read(file).records.map(({ values, errors }) => errors.length > 0 ? errors : values);
const dates = (cells, order) =>
  read(`Surname;Birth date\n${cells.map((cell) => `A;${cell}`).join("\n")}`, order);
const births = ({ records }) => records.map(({ values }) => values.birthDate);

const CZECH =
  "Příjmení;Rodné číslo;Datum narození;Pohlaví;Hmotnost\r\nŽďárská;0051011234;4. 3. 2019;žena;15,5\r\n";

function windows1250(text) {
  const letters = new TextDecoder("windows-1250").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return [...text].map((letter) => letters.indexOf(letter));
}

Deno.test("a list gives the same values however it was saved", () => {
  const clean = "Surname,Birth No.,Birth date,Gender,Weight\nŽďárská,0051011234,2019-03-04,F,15.5\n";
  const expected = [{
    surname: "Žďárská",
    pid: "0051011234",
    birthDate: "2019-03-04",
    gender: "W",
    weight: 15.5,
  }];
  for (
    const file of [
      clean,
      CZECH,
      windows1250(CZECH),
      Buffer.from(`\uFEFF${CZECH.replaceAll(";", "\t")}`, "utf16le"),
      Buffer.from(`\uFEFF${CZECH}`, "utf16le").swap16(),
      `\uFEFFsep=;\n${CZECH.normalize("NFD")}`,
      `Patients, March, ward 2\nBrno, 2019\n\n${CZECH.replace("\r\n", "\n;;;;\n\n")};;;;\n`,
      clean.replace(/.*/, (header) => header.toUpperCase()).replaceAll(",", " , "),
      clean.replace("0051011234", '="0051011234"').replace("15.5", '"15,5"').replace("-04", "-04 00:00:00"),
      clean.replace("2019-03-04", "04-Mar-2019").replace("Weight", "Weight,Smoker").replace(
        "15.5",
        "15.5,N/A",
      ),
    ]
  ) assert.deepEqual(values(file), expected, String(file));
});

Deno.test("no heading stands for two columns", () => {
  for (const { columns } of Object.values(LISTS)) {
    const all = columns.flatMap((
      { heading, aliases },
    ) => [...new Set([heading, ...aliases].map(plainWords))]);
    assert.deepEqual(all.filter((heading, index) => all.indexOf(heading) < index), []);
  }
});

Deno.test("03/04/2019 is settled by its column, or else by the user", () => {
  assert.deepEqual(births(dates(["03/04/2019", "25/04/2019"], "month-first")), ["2019-04-03", "2019-04-25"]);
  assert.deepEqual(births(dates(["03/04/2019", "04/25/2019"])), ["2019-03-04", "2019-04-25"]);
  const open = ["04/04/2019", "25. 4. 2019", "03/04/2019"];
  assert.deepEqual(dates(open).ambiguousDate, { line: 4, text: "03/04/2019" });
  assert.deepEqual(births(dates(open)), ["2019-04-04", "2019-04-25", undefined]);
  assert.equal(births(dates(open, "month-first"))[2], "2019-03-04");
  assert.match(dates(["25/04/2019", "04/25/2019"]).records[0].errors[0], /both the day and the month first/);
  for (const cell of ["4. 3. 19", "30. 2. 2019", "43528", "2019-03-04T23:00:00Z"]) {
    assert.match(dates([cell]).records[0].errors[0], /is no date/, cell);
  }
});

Deno.test("a faulty cell is an error of its row, with the fix", () => {
  for (
    const [heading, cell, message] of [
      ["Gender", "1", /not male or female/],
      ["Height", "1.75", /Height is "1.75": expected 10 to 280 cm/],
      ["Weight", "15,5", /"5" stands beyond the last heading/],
      ["Birth No.", "8.55101E+09", /has rounded it/],
      ["City", "#REF!", /left by a formula/],
      ["City", "x".repeat(201), /over 200 characters/],
      ["HPO", "HP:0001250 seizure", /HPO is "seizure": expected an id/],
    ]
  ) assert.match(values(`Surname,${heading}\nA,${cell}`)[0][0], message);
  assert.deepEqual(values("Surname,Name\n,Jan\nTotal,2"), [
    ["The row has no Surname and no Birth No. Fill it in."],
    ['"Total" looks like a remark or a total. Remove the row.'],
  ]);
});

Deno.test("names all that it does not read, and a number that may have lost its zeros", () => {
  assert.deepEqual(read("Ward 2\nSurname,Shoe,Empty\nA,42").warnings, [
    'The rows above the header are not read: "Ward 2".',
    'Columns that are not in the template are not read: "Shoe".',
  ]);
  const rows = '<row><c t="str"><v>Birth No.</v></c></row><row><c><v>51011234</v></c></row>';
  assert.match(read(zipParts(workbookParts(rows))).records[0].warnings[0], /lost no leading zero/);
});

Deno.test("refuses a list whose header is missing, doubled or alone", () => {
  assert.throws(() => read("Novák,Jan"), /no header with a column "Surname" or "Birth No."/);
  assert.throws(() => read("Surname,Last name\nA,B"), /line 1: columns A and B both mean Surname/);
  assert.throws(() => read("Surname\n"), /nothing under the header/);
});

Deno.test("a sign is neither an empty cell nor dropped from a word", () => {
  for (const cell of ["+", "✓", "yes?", ">0", "-1"]) {
    assert.match(values(`Surname,Affected\nA,${cell}`)[0][0], /not yes or no/, cell);
  }
  for (const cell of ["♀", "M?"]) assert.match(values(`Surname,Sex\nA,${cell}`)[0][0], /not male or female/);
  assert.deepEqual(values("Surname,Sex,Smoker,Height\nA,Ž.,n.a.,--"), [{ surname: "A", gender: "W" }]);
});

Deno.test("joined lists are read only where their columns agree", () => {
  assert.equal(values("Surname,Name\nA,Jan\nLAST NAME,First name\nB,Eva").length, 2);
  assert.throws(() => read("Surname,Name\nA,Jan\nName,Surname\nEva,B"), /line 3: a second header/);
});

Deno.test("warns of dates that a spreadsheet may have made or swapped", () => {
  const warned = (cells) => dates(cells).records.map(({ warnings }) => warnings.length);
  assert.deepEqual(warned(["2019-03-04", "25/04/2019", "2019-05-05"]), [1, 0, 0]);
  for (const third of ["2019-03-24", "03/04/2019"]) {
    assert.deepEqual(warned(["2019-03-04", "25/04/2019", third]), [0, 0, 0]);
  }
  assert.match(read("Surname,Birth No.\nA,Dec-19").records[0].warnings[0], /a date/);
});

Deno.test("a list that Excel opened in another locale keeps its values, or says what happened", () => {
  const clean = "Surname;Weight;Birth No.\nA;60;0051011234\nB;15,5;0051011235\n";
  assert.deepEqual(values(clean.replace(/(No\.|4)\n/g, "$1,\n")), values(clean));
  assert.throws(() => read('"Surname,Name"\n"A,Jan"'), /line 1: all headings stand in one cell/);
});
