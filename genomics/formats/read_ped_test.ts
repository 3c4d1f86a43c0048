import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "./input_file.ts";
import { parsePed, readPed } from "./read_ped.ts";

const parse = (text) => parsePed(new TextEncoder().encode(text), "a.ped");
const people = (text) => parse(text).members.map(({ line: _, ...member }) => member);
const TRIO = "F1 kid dad mum 2 2\nF1 dad 0 0 1 1\nF1 mum 0 0 2 0\n";

Deno.test("reads a child before its parents, and keeps unknown apart from unaffected", () => {
  assert.deepEqual(parse(TRIO).faults, []);
  assert.deepEqual(people(TRIO), [
    { family: "F1", individual: "kid", father: "dad", mother: "mum", sex: "female", affected: true },
    { family: "F1", individual: "dad", father: null, mother: null, sex: "male", affected: false },
    { family: "F1", individual: "mum", father: null, mother: null, sex: "female", affected: null },
  ]);
});

Deno.test("reads the same family however it is written", () => {
  for (
    const text of [
      TRIO.replaceAll(" ", "\t"),
      TRIO.replaceAll(" ", "\t\t"),
      TRIO.replaceAll(" ", ";"),
      TRIO.replace(" ", "\t").replaceAll("\n", "\r\n"),
      TRIO.replaceAll("\n", " A G\n"),
      `# One family, typed by hand\n\n${TRIO}`,
      `#FID IID PAT MAT SEX PHENO\n${TRIO.replace("2 0\n", "2 -9\n")}`,
      "Trio\nRodina;Vzorek;Matka;Otec;Pohlaví;Affected\nF1;kid;mum;dad;žena;ano\nF1;dad;;;M;no\nF1;mum;;;F;",
    ]
  ) assert.deepEqual(people(text), people(TRIO), text);
});

Deno.test("does not take people who are named like columns for a header", () => {
  assert.equal(people("family sample father mother 1 2\nfamily father 0 0 1 1")[0].individual, "sample");
});

Deno.test("adds a parent who has no line, and says so", () => {
  const { members, warnings } = parse("F\t007\tMr X\t0\t1\t2");
  assert.deepEqual(members.map(({ individual, sex }) => [individual, sex]), [["007", "male"], [
    "Mr X",
    "male",
  ]]);
  assert.match(warnings[0], /"Mr X", a parent on line 1/);
});

Deno.test("refuses an impossible family whole, with the line and the reason", async () => {
  using dir = tempDir();
  const file = inputFile(`${dir.path}/a.ped`);
  for (
    const [text, message] of [
      [TRIO.replace("mum 0 0", "mum 0 kid"), /line 1: "kid" would be their own ancestor/],
      ["F kid kid 0 1 1", /line 1: "kid" would be their own ancestor/],
      [TRIO.replace("dad mum", "mum dad"), /line 1: The father, "mum", is female on line 3/],
      ["F kid dad dad 1 1\nF dad 0 0 0 0", /line 1: The mother, "dad", is also named as a father/],
      [`${TRIO}F2 dad 0 0 1 1`, /line 4: "dad" is on line 2 already/],
      [TRIO.replace("F1 mum", "F2 mum"), /line 1: The mother, "mum", is in another family/],
      [`${TRIO}F1 aunt 0 0 2 1`, /line 4: There is no sample "aunt"/],
      [TRIO.replace("1 1", "1 -1"), /line 2: The status is "-1"/],
      [TRIO.replace("1 1", "1 affected?"), /line 2: The status is "affected\?"/],
      [TRIO.replace("1 1", "3 1"), /line 2: The sex is "3"/],
      [TRIO.replace("0 0 1 1", "0 1 1"), /line 2: the line has 5 columns/],
      ["# nothing", /names nobody/],
    ]
  ) {
    await Deno.writeTextFile(file.path, text);
    await assert.rejects(readPed(file, ["kid", "dad", "mum"]), { name: "InputError", message });
  }
});

Deno.test("says where a comment looks like a person", () => {
  assert.deepEqual(parse(`# A trio of 2019\n${TRIO}#12 aunt 0 0 2 2`).warnings, [
    "Line 5 looks like a person, but starts with # and so is not read.",
  ]);
});
