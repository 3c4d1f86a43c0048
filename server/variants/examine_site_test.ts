import assert from "node:assert/strict";
import { missingTools } from "../../genomics/pipeline/tools.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { replaceResults, storeResults } from "../analyses/result_files.ts";

const ignore = (await missingTools(["samtools"])).length > 0;

Deno.test("without a call, tells the depth in the stored alignments", { ignore }, async () => {
  await using lab = await startReviewLab();
  const { db, store } = lab.services;
  const { projectId } = await lab.addProject("Small", { bed: "chr1\t100\t120\n", padding: 0 });
  const sampleId = await lab.addSample("S1", [lab.substitution("chr2", 5000)], { projectId });

  await using folder = await store.scratch();
  const read = (name, flag, quality) =>
    [name, flag, "chr1", 101, quality, "10M", "*", 0, 0, "A".repeat(10), "I".repeat(10)].join("\t");
  const reads = [read("a", 0, 60), read("b", 0, 60), read("duplicate", 1024, 60), read("ambiguous", 0, 0)];
  await Deno.writeTextFile(`${folder.path}/reads.sam`, ["@SQ\tSN:chr1\tLN:260000", ...reads, ""].join("\n"));
  const args = ["sort", "--write-index", "-o", "alignments.bam##idx##alignments.bam.bai", "reads.sam"];
  assert.ok((await new Deno.Command("samtools", { args, cwd: folder.path }).output()).success);
  await replaceResults(db, sampleId, await storeResults(store, folder.path, "all"), "all");

  const why = (text) => lab.owner.api.call("POST /vars_why", { sampleId, text });
  assert.match((await why("1:110")).message, /sample\. The depth there is 2, under the workflow's 20\.$/);
  assert.match((await why("1:100")).message, /outside the workflow's targets\. The depth there is 0/);
  assert.partialDeepStrictEqual((await why("chr1:91-110")).site, {
    bases: 20,
    basesOnTarget: 10,
    lowestDepth: 0,
    meanDepth: 1,
  });
  assert.match((await why("MOCK1")).message, /coding bases the mean depth is 0/);
});
