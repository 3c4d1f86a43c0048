import assert from "node:assert/strict";
import { dataTest, publicData } from "../../../tests/support/public_data.ts";
import { evidenceOn, testSources } from "../../reference/test_sources.ts";
import { PREDICTOR_COLUMNS } from "./predictor_columns.ts";

const SITE = { chr: "1", "pos(1-based)": "1", ref: "G", alt: "A" };

function table(rows: Record<string, string>[], columns = [...new Set(rows.flatMap(Object.keys))]): string {
  return `#${
    [columns, ...rows.map((row) => columns.map((name) => row[name] ?? "."))].map((cells) => cells.join("\t"))
      .join("\n")
  }\n`;
}

Deno.test("of several transcripts and rows, the most damaging score is kept with its own prediction", async () => {
  using s = testSources();
  const dbnsfp = s.file(
    "dbNSFP4.3a_variant.chr1",
    table([
      {
        ...SITE,
        SIFT_score: "0.4;.;0.0",
        SIFT_pred: "T;.;D",
        SIFT_converted_rankscore: "0.91",
        REVEL_score: ".;0.2",
      },
      {
        ...SITE,
        REVEL_score: "0.7",
        MutationTaster_score: "1;0.8",
        MutationTaster_pred: "N;D",
        "GERP++_RS": "-1.5",
      },
    ]),
  );
  const reference = await s.build({ dbnsfp });
  const { predictors, revel } = await evidenceOn(reference, "chr1 1 G A");
  assert.equal(revel, 0.7);
  assert.deepEqual(JSON.parse(JSON.stringify(predictors)), [
    { name: "REVEL", group: 6, score: 0.7, prediction: "damaging" },
    { name: "SIFT", group: 3, score: 0, rankScore: 0.91, rawPrediction: "D", prediction: "damaging" },
    { name: "MutationTaster", group: 3, score: 0.8, rawPrediction: "D", prediction: "damaging" },
    { name: "GERP++", group: 2, score: -1.5 },
  ]);
  assert.equal(reference.manifest.sources.dbnsfp?.release, "4.3a");
});

Deno.test("a GRCh37 reference takes the hg19 positions", async () => {
  using s = testSources();
  const row = { ...SITE, hg19_chr: "1", "hg19_pos(1-based)": "11", REVEL_score: "0.1" };
  const dbnsfp = s.file("d.tsv", table([row, { ...SITE, REVEL_score: "0.2" }]));
  const reference = await s.build({ dbnsfp, assembly: "GRCh37" });
  assert.equal((await evidenceOn(reference, "1 11 G A")).revel, 0.1);
  assert.equal(reference.manifest.sources.dbnsfp?.setAside?.[0].count, 1);
});

Deno.test("a bad score or a short line is refused with its line", async () => {
  using s = testSources();
  const refuses = (text: string, message: RegExp) =>
    assert.rejects(s.build({ dbnsfp: s.file("d.tsv", text) }), message);
  await refuses(table([{ ...SITE, REVEL_score: "0,7" }]), /d.tsv, line 2: REVEL_score is "0,7"/);
  await refuses(
    `${table([{ ...SITE, REVEL_score: "0.7" }])}1\t2\n`,
    /line 3: the line ends after column 2 of 5/,
  );
  await refuses(table([SITE]), /no predictor's column/);
});

dataTest("every predictor is found among the columns of release 4.5a", async () => {
  using s = testSources();
  const columns = Deno.readTextFileSync(publicData("annotation/releases/dbnsfp/dbNSFP4.5a.column-names.tsv"))
    .trim().split("\t");
  const row = {
    ...Object.fromEntries(columns.map((name) => [name, name.endsWith("_pred") ? "D" : "0.5"])),
    ...SITE,
  };
  const { predictors } = await evidenceOn(
    await s.build({ dbnsfp: s.file("d.tsv", table([row], columns)) }),
    "1 1 G A",
  );
  assert.deepEqual(
    predictors?.map(({ name, score, rankScore }) => [name, score, rankScore]),
    PREDICTOR_COLUMNS.map(({ name }) => [name, 0.5, 0.5]),
  );
});
