import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { ApiClient } from "../../client/api_client.ts";
import { uploadFile } from "../../client/upload_file.ts";
import { STATUS } from "../../contract/statuses.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { startProxy } from "../../tests/support/flaky_proxy.ts";
import { jointVcfSteps } from "../../tests/support/joint_vcf_steps.ts";
import { fastq, filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer, until } from "../../tests/support/test_server.ts";

const md5 = (text) => createHash("md5").update(text).digest("hex");

Deno.test("uploads", async (t) => {
  await using server = await startTestServer();
  const { owner, url, dataDir } = server;
  const lab = await smallLab(dataDir);
  const projectId = await lab.project(owner, "Uploads");
  const send = (filename, content, metadata = {}, api = owner.api) =>
    uploadFile(api, Buffer.from(content), { projectId, filename, ...metadata });
  const files = async () => (await owner.api.call("GET /get_files", { collection: "q", projectId })).files;
  const file = async (name) => (await files()).find(({ filename }) => filename === name);
  const sample = async (name) =>
    (await owner.settled(projectId)).find(({ sampleName }) => sampleName === name);
  const tus = ({ token }, method, path, headers = {}, body = undefined) =>
    fetch(url + path, {
      method,
      body,
      headers: { "Authorization": token, "Tus-Resumable": "1.0.0", ...headers },
    });
  const begin = (user, filename, length) =>
    tus(user, "POST", "/ra/uploads", {
      "Upload-Length": String(length),
      "Upload-Metadata": `id_project ${btoa(projectId)},filename ${btoa(filename)}`,
    });

  await t.step("a file goes on from where its connection dropped", async () => {
    await using proxy = await startProxy(url);
    const content = fastq(20_000, "ACGT".repeat(25));
    let stalls = 0;
    proxy.onBytes = (way) =>
      way === "up" && proxy.bytes.up > content.length * 0.75 && stalls++ === 0 && "stall";
    const api = new ApiClient({ ...owner.api.options, origin: proxy.url });
    const sending = send("big.fastq", content, { md5: md5(content) }, api);
    // Dropped sooner, the retry could overtake the first request and find nothing received.
    const writing = server.services.db.selectFrom("uploads").select("key").where("writer", "is not", null);
    await until(async () => stalls > 0 && await writing.executeTakeFirst());
    proxy.dropAll();
    await sending;
    assert.equal((await file("big.fastq")).md5, md5(content));
    assert.ok(
      proxy.bytes.up < content.length * 1.7,
      `${proxy.bytes.up} of ${content.length} sent`,
    );
  });

  await t.step("no connection is reused, since a drop in a reused one cannot be recovered from", async () => {
    await using proxy = await startProxy(url);
    let sent = "";
    proxy.onBytes = (way, chunk) => void (sent += way === "up" ? chunk : "");
    await send("small.fastq", fastq(2), {}, new ApiClient({ ...owner.api.options, origin: proxy.url }));
    assert.deepEqual(sent.toLowerCase().match(/^connection: \S+/gm), [
      "connection: close",
      "connection: close",
    ]);
  });

  await t.step("a wrong MD5, extension or kind of file is refused by name, and makes no sample", async () => {
    const before = await owner.settled(projectId);
    await assert.rejects(send("a.fastq", fastq(2), { md5: md5("other") }), /a\.fastq was damaged on its way/);
    await assert.rejects(send("a.exe", fastq(2)), /a\.exe does not belong in FASTQ Files/);
    await assert.rejects(send("a.tar.gz", fastq(2)), /a\.tar\.gz was set aside/);
    await assert.rejects(send("a_I1.fastq", fastq(2)), /index reads/);
    await assertRefused(begin(owner, "a.fastq", 1e12), 413);
    assert.deepEqual(await owner.settled(projectId), before);
  });

  await t.step("an MD5 that comes with the last part is held to as well", async () => {
    const content = Buffer.from(fastq(2));
    const late = (sum) =>
      uploadFile(owner.api, content, { projectId, filename: "late.fastq" }, {
        pending: { md5: Promise.resolve(sum), size: content.length, version: sum },
      });
    await assert.rejects(late(md5("other")), /late\.fastq was damaged on its way/);
    await late(md5(content));
    assert.equal((await file("late.fastq")).md5, md5(content));
  });

  await t.step("a name is only a label: its folders are dropped", async () => {
    await send("../../Novák.fastq", fastq(2));
    assert.equal((await sample("Novák")).status, STATUS.uploaded);
    assert.ok(await file("Novák.fastq"));
    assert.ok(!existsSync(`${dataDir}/Novák.fastq`) && !existsSync(`${dataDir}/../Novák.fastq`));
  });

  await t.step("the same file twice is one file, and another of its name overwrites nothing", async () => {
    const before = await files();
    await send("Novák.fastq", fastq(2));
    await assert.rejects(send("Novák.fastq", fastq(3)), /Nothing was overwritten/);
    await assert.rejects(send("Novák.fastq", fastq(3), { md5: md5(fastq(3)) }), /Nothing was overwritten/);
    assert.deepEqual(await files(), before);
  });

  await t.step("a stopped sample's sound file is not overwritten either", async () => {
    await send("lanes_L001.fastq", fastq(2));
    await send("lanes_L002.fastq", "@cut\nACGT\n");
    assert.equal((await sample("lanes")).status, STATUS.wrong);
    await assert.rejects(send("lanes_L001.fastq", fastq(3)), /Nothing was overwritten/);
    await send("lanes_L002.fastq", fastq(4));
    assert.equal((await sample("lanes")).status, STATUS.uploaded);
  });

  await t.step("mates that arrive together make one sample", async () => {
    const names = ["L001_R1", "L001_R2", "L002_R1", "L002_R2"].map((part) => `pair_S1_${part}_001.fastq`);
    await Promise.all(names.map((name) => send(name, fastq(5))));
    const { sampleId, status, problem } = await sample("pair");
    assert.deepEqual([status, problem], [STATUS.uploaded, null]);
    assert.equal((await files()).filter((file) => file.sampleId === sampleId).length, 4);
  });

  await t.step("a bad file stops its sample until it is sent again", async () => {
    await send("mend_R1.fastq", fastq(5));
    assert.equal((await sample("mend")).status, STATUS.missingData);
    for (const bad of ["", fastq(5).slice(0, -6), fastq(4)]) {
      await send("mend_R2.fastq", bad);
      const { status, problem } = await sample("mend");
      assert.equal(status, STATUS.wrong);
      assert.match(problem, /^mend_R2\.fastq/);
    }
    await send("mend_R2.fastq", fastq(5));
    const { status, problem } = await sample("mend");
    assert.deepEqual([status, problem], [STATUS.uploaded, null]);
  });

  await t.step("another workspace can neither start, see, continue nor end an upload", async () => {
    const stranger = await server.stranger();
    await assertRefused(begin(stranger, "theirs.fastq", 10), 404);
    const started = await begin(owner, "ours.fastq", 10);
    await started.body?.cancel();
    const path = started.headers.get("Location");
    const part = { "Upload-Offset": "0", "Content-Type": "application/offset+octet-stream" };
    assert.equal((await tus(stranger, "HEAD", path)).status, 404);
    await assertRefused(tus(stranger, "PATCH", path, part, "12345"), 404);
    await assertRefused(tus(stranger, "DELETE", path), 404);

    await assertRefused(tus(owner, "GET", path), 404);
    await assertRefused(tus(owner, "PATCH", path, { ...part, "Upload-Offset": "3" }, "12345"), 409);
    assert.equal((await tus(owner, "HEAD", path)).headers.get("Upload-Offset"), "0");
    assert.equal((await tus(owner, "DELETE", path)).status, 204);
  });

  await t.step("removing a renamed sample drops the uploads that would bring it back", async () => {
    await send("old_R1.fastq", fastq(2));
    const { sampleId } = await sample("old");
    await server.services.db.updateTable("samples").set({ name: "new" }).where("id", "=", sampleId).execute();
    const started = await begin(owner, "old_R2.fastq", 10);
    await started.body?.cancel();
    await owner.api.call("POST /examination_delete", { sampleId });
    assert.equal((await tus(owner, "HEAD", started.headers.get("Location"))).status, 404);
  });

  await jointVcfSteps(t, server, lab);

  await t.step("nothing is left behind", async () => {
    assert.deepEqual([...filesUnder(`${dataDir}/uploads`), ...filesUnder(`${dataDir}/scratch`)], []);
    const targetsFile = 1;
    assert.equal(filesUnder(`${dataDir}/files`).length, (await files()).length + targetsFile);
  });
});
