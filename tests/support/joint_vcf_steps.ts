import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { statSync } from "node:fs";
import { uploadFile } from "../../client/upload_file.ts";
import { STATUS } from "../../contract/statuses.ts";
import { vcfSource } from "../../server/samples/vcf_source.ts";
import { fastq } from "./small_lab.ts";

/** Steps on multi-sample VCFs, in a project of their own that they remove again. */
export async function jointVcfSteps(t, { owner, services: { db, store } }, lab) {
  const { api } = owner;
  const [{ workflowId }] = (await api.call("GET /projects", {})).projects;
  const { projectId } = await api.call("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });
  const send = (filename, content, more) =>
    uploadFile(api, Buffer.from(content), { projectId, filename, ...more });
  const samples = async () =>
    Object.fromEntries((await owner.settled(projectId)).map((sample) => [sample.sampleName, sample]));
  const names = async () => Object.keys(await samples());
  /** Three sites, with each column's fields the same at all of them. */
  const joint = (columns) =>
    lab.vcf(3).replace("\tS\n", `\t${Object.keys(columns).join("\t")}\n`)
      .replaceAll("0/1:20,18", Object.values(columns).join("\t"));
  const pair = joint({ TUMOR: "0/1:30,10", NORMAL: "0/0:50,0" });

  await t.step("a damaged multi-sample VCF stops all its samples, until it is sent again", async () => {
    await send("p1.vcf", `${pair}cut\t1\n`);
    const stopped = Object.values(await samples());
    assert.deepEqual(stopped.map(({ status }) => status), [STATUS.wrong, STATUS.wrong]);
    await send("p1.vcf", pair);
    assert.deepEqual(
      Object.values(await samples()).map(({ sampleId, status, vcfSource }) => [sampleId, status, vcfSource]),
      [["TUMOR", "tumour"], ["NORMAL", "normal"]].map(([column, columnRole], index) => [
        stopped[index].sampleId,
        STATUS.uploaded,
        { filename: "p1.vcf", column, columnRole },
      ]),
    );
  });

  await t.step("it is stored once, and sending it again changes nothing", async () => {
    const before = await samples();
    await send("p1.vcf", pair);
    assert.deepEqual(await samples(), before);
    const sources = await Promise.all(Object.values(before).map(({ sampleId }) => vcfSource(db, sampleId)));
    assert.equal(new Set(sources.map(({ key }) => statSync(store.path(key)).ino)).size, 1);
    const file = await api.fetch("GET /get_file", { projectId, collection: "q", filename: "p1.vcf" });
    assert.equal(await file.text(), pair);
  });

  await t.step("nothing joins or overwrites a column's sample", async () => {
    await assert.rejects(send("p1.vcf", pair.replaceAll("30,10", "30,11")), /Nothing was overwritten/);
    await assert.rejects(send("TUMOR.fastq", fastq(2)), /that sample was made from p1\.vcf/);
    await send("p2.vcf", pair.replaceAll("30,10", "30,12"));
    await assert.rejects(send("p2.g.vcf", pair), /would be sample p2_TUMOR, which this project already has/);
    assert.deepEqual(await names(), ["TUMOR", "NORMAL", "p2_TUMOR", "p2_NORMAL"]);
  });

  await t.step("a sample imports its own column, also once the others are removed", async () => {
    const { TUMOR, p2_TUMOR, p2_NORMAL } = await samples();
    await api.call("POST /examination_delete", { sampleId: p2_TUMOR.sampleId });
    for (const { sampleId } of [TUMOR, p2_NORMAL]) {
      await api.call("POST /examination_validate", { sampleId, act: "BP" });
    }
    const done = await samples();
    assert.deepEqual([done.TUMOR.variantCount, done.p2_NORMAL.variantCount], [3, 0]);
    assert.match(done.p2_NORMAL.dataQuality, /Column NORMAL of p2\.vcf holds no small-variant calls/);
    const { variants } = await api.call("POST /vars", { sampleId: TUMOR.sampleId, allVariantsMode: true });
    assert.deepEqual(variants.map(({ vaf }) => vaf), [0.25, 0.25, 0.25]);
  });

  await t.step("the file again brings back only the column that has no sample", async () => {
    await send("p2.vcf", pair.replaceAll("30,10", "30,12"));
    assert.deepEqual(await names(), ["TUMOR", "NORMAL", "p2_NORMAL", "p2_TUMOR"]);
  });

  await t.step("the sender can ask for the file's name in front, and a path makes no folder", async () => {
    await send("duo.vcf", joint({ "bam/A": "0/1:9,9", B: "1/1:0,9" }), { prefixColumns: true });
    assert.deepEqual((await names()).slice(-2), ["duo_bam_A", "duo_B"]);
  });

  await api.call("DELETE /projects", { projectId, withResults: true });
}
