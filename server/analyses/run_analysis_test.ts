import assert from "node:assert/strict";
import { STATUS } from "../../contract/statuses.ts";
import { filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

Deno.test("analysing a project's samples", async (t) => {
  await using server = await startTestServer({ READOUT_THREADS: "1" });
  const { owner, dataDir } = server;
  const lab = await smallLab(dataDir);
  const projectId = await lab.project(owner, "Run");
  const [r1, r2] = (await lab.reads()).map((path) => Deno.readFileSync(path));
  const vcf = lab.vcf(25);
  const inputs = {
    "cut_R1.fastq.gz": r1,
    "cut_R2.fastq.gz": r2.subarray(0, r2.length >> 1),
    "alone_R1.fastq.gz": r1,
    "good_R1.fastq.gz": r1,
    "good_R2.fastq.gz": r2,
    "calls.vcf": vcf,
    "other_build.vcf": vcf.replace(
      /\t\.\t[ACGT]\t[ACGT]\t/g,
      (site) => site[3] === "G" ? "\t.\tT\tA\t" : "\t.\tG\tA\t",
    ),
  };
  await Promise.all(Object.entries(inputs).map(([name, content]) => owner.upload(projectId, name, content)));
  const start = ({ sampleId }) => owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
  const byName = async () =>
    Object.fromEntries((await owner.settled(projectId)).map((one) => [one.sampleName, one]));
  const uploaded = await byName();
  for (const sample of Object.values(uploaded)) await start(sample);
  const { cut, alone, good, calls, other_build } = await byName();
  const log = async ({ sampleId }) =>
    await (await owner.api.fetch("GET /examination_log", { sampleId })).text();

  await t.step("a truncated file is named on its sample, at upload and by a run", async () => {
    for (const { status, problem } of [uploaded.cut, cut]) {
      assert.equal(status, STATUS.wrong);
      assert.match(problem, /^cut_R2\.fastq\.gz/);
    }
    assert.match(await log(cut), /Failed: cut_R2\.fastq\.gz/);
  });

  await t.step("a missing mate is named on its sample, which does not start", async () => {
    assert.equal(alone.status, STATUS.missingData);
    assert.match(alone.dataQuality, /alone_R2\.fastq\.gz is missing/);
    assert.deepEqual(await start(alone), {
      status: STATUS.missingData,
      message: "Missing FASTQ file(s), the process is stopped.",
    });
  });

  await t.step("the other samples still run, and keep their files and log", async () => {
    assert.ok(
      good.status >= STATUS.finished && good.variantCount > 0 && good.medianDepth > 0,
      good.dataQuality,
    );
    const { files } = await owner.api.call("GET /get_files", { collection: "b", sampleId: good.sampleId });
    assert.deepEqual(files.map(({ filename }) => filename), ["good.bam", "good.bam.bai"]);
    assert.match(await log(good), /Tools: .*bwa[^]*\$ .*bwa mem/);
  });

  await t.step("a VCF takes the place of reads, and its read figures stay absent", () => {
    assert.deepEqual([calls.status, calls.variantCount, calls.medianDepth], [STATUS.finished, 25, null]);
  });

  await t.step("a VCF that does not fit the genome is refused whole", async () => {
    assert.deepEqual([other_build.status, other_build.variantCount], [STATUS.wrong, null]);
    assert.match(other_build.problem, /other_build\.vcf/);
    await assert.rejects(owner.api.call("POST /vars", { sampleId: other_build.sampleId }), { status: 409 });
  });

  await t.step("an analysed sample takes neither a second start nor other reads", async () => {
    await assert.rejects(start(good), /already been started/);
    await assert.rejects(owner.upload(projectId, "good_L002_R1.fastq.gz", r1), /cannot change/);
  });

  await t.step("a mended sample runs, once however often it is started", async () => {
    await owner.upload(projectId, "other_build.vcf", vcf);
    const starts = await Promise.allSettled([start(other_build), start(other_build)]);
    assert.deepEqual(starts.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);
    const { status, problem, variantCount } = (await byName()).other_build;
    assert.deepEqual([status, problem, variantCount], [STATUS.finished, null, 25]);
  });

  await t.step("the store holds just the files that the database names", async () => {
    const { db } = server.services;
    const keys = await db.selectFrom("files").select("key")
      .union(db.selectFrom("workflows").select("targetsKey as key")).execute();
    const stored = filesUnder(`${dataDir}/files`).map((path) => path.split("/")[1]);
    assert.deepEqual(stored.sort(), keys.map(({ key }) => key).sort());
  });
});
