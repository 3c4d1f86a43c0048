import assert from "node:assert/strict";
import { planRun } from "./plan_run.ts";
import { whySkipFolder } from "./run_folder.ts";
import { findSheets } from "./sample_sheet/find_sheets.ts";

const TITLES = "[Data]\nSample_ID,Sample_Name,Lane,Sample_Project\n";

async function plan(tables: Record<string, string>, reads: string[]) {
  const files = [...Object.keys(tables), ...reads].map((path) => ({ path }));
  const read = ({ path }: { path: string }) => Promise.resolve(new TextEncoder().encode(tables[path]));
  const sheets = await findSheets(files, read);
  return { sheets: sheets.map(({ path }) => path), ...planRun(files, sheets) };
}

Deno.test("finds a file's sample by ID, by name, or as a MiSeq spells it", async () => {
  const { samples, absent } = await plan({ "any.csv": `${TITLES}A,,,P\nB,bee,,Q\nC,C 1.x,,R\nD\n` }, [
    "A_S1_L001_R1_001.fq",
    "bee_S2_L001_R1_001.fq",
    "C-1-x_S3_L001_R1_001.fq",
    "E.fq",
  ]);
  assert.deepEqual(samples.map((one) => [one.name, one.sheetId, ...one.sheetProjects, ...one.warnings]), [
    ["A", "A", "P"],
    ["bee", "B", "Q"],
    ["C-1-x", "C", "R"],
    ["E", undefined, "It is not in the sample sheet."],
  ]);
  assert.deepEqual(absent.map(({ id }) => id), ["D"]);
});

Deno.test("keeps two samples of one name apart, by their folder or else their number", async () => {
  const sheet = { "SampleSheet.csv": `${TITLES}A,same\nB,same\nC,same\n` };
  const { samples } = await plan(sheet, ["B/same_S1_L001.fq", "same_S3_L001.fq", "same_S7_L001.fq"]);
  assert.deepEqual(samples.map(({ name, files, warnings }) => [name, files[0].filename, ...warnings]), [
    ["B", "B_S1_L001.fq"],
    ["C", "C_S3_L001.fq"],
    ["same", "same_S7_L001.fq", "Several samples in the sheet have this name."],
  ]);
});

Deno.test("misses a lane of the sheet, unless the lanes were merged", async () => {
  const sheet = { "SampleSheet.csv": `${TITLES}A,,1\nA,,2\nB,,1\nB,,2\n` };
  const { samples } = await plan(sheet, ["A_S1_L002_R1_001.fq", "B_S2_R1_001.fq"]);
  assert.deepEqual(samples.map(({ warnings }) => warnings), [
    ["It has no files from lane 1, where the sample sheet puts it."],
    [],
  ]);
});

Deno.test("takes each run's own sheet, and sets copies and other tables aside", async () => {
  const { sheets, samples, setAside } = await plan({
    "one/SampleSheet.csv": `${TITLES}A,,,First\nB\n`,
    "one/SampleSheetUsed.csv": `${TITLES}Old\n`,
    "one/Reports/SampleSheet.csv": `${TITLES}Old\n`,
    "two/sheet.txt": `${TITLES}B,,,Second\n`,
    "stats.csv": "SampleID,Index\nA,ACGT\n",
  }, ["one/A.fq", "two/B.fq", "two/C.fastq.ora"]);
  assert.deepEqual(sheets, ["one/SampleSheet.csv", "two/sheet.txt"]);
  assert.deepEqual(samples.map(({ sheetProjects }) => sheetProjects), [["First"], ["Second"]]);
  assert.deepEqual([...setAside.values()].map((paths) => paths.length), [2, 1, 1]);
});

Deno.test("one name in two folders is a conflict, and lanes from two folders a warning", async () => {
  const { samples: [a, b] } = await plan({}, ["x/A.fq", "y/A.fq", "x/B_L001.fq", "y/B_L002.fq"]);
  assert.match(a.conflict!, /^x\/A\.fq and y\/A\.fq both belong to sample A/);
  assert.equal(a.files.length, 2);
  assert.match(b.warnings[0], /come from 2 folders/);
});

Deno.test("warns of two single-end samples that look like mates", async () => {
  const reads = ["A_R1_trimmed.fq", "A_R2_trimmed.fq", "B_R1_001.x.fq", "B_R2_001.x.fq", "C_R1_x.fq"];
  const { samples } = await plan({}, reads);
  assert.deepEqual(samples.map(({ warnings }) => /mate of (\S+)\./.exec(warnings.join())?.[1]), [
    "A_R2_trimmed",
    "A_R1_trimmed",
    "B_R2_001.x",
    "B_R1_001.x",
    undefined,
  ]);
});

Deno.test("skips the instrument's folders, but not a lane's folder of reads", () => {
  const skipped = ["r/Data/Intensities/L001", "BaseCalls/L004", "r/Thumbnail_Images", "r/.snapshot"];
  const searched = ["r/Data/Intensities", "r/Data/Intensities/BaseCalls/Cardio", "r/fastq/L001"];
  assert.deepEqual([...skipped, ...searched].filter(whySkipFolder), skipped);
});
