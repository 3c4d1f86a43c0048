import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash, randomBytes } from "node:crypto";
import { unzipSync } from "fflate";
import { uploadFile } from "../../client/upload_file.ts";
import { COLLECTIONS } from "../../contract/collections.ts";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { fastq, filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer, until } from "../../tests/support/test_server.ts";

const md5 = (content) => createHash("md5").update(content).digest("hex");

Deno.test("file collections", async (t) => {
  await using server = await startTestServer();
  const { owner, url, dataDir, services: { db } } = server;
  const { api } = owner;
  const lab = await smallLab(dataDir);
  const projectId = await lab.project(owner, "Files");
  await owner.upload(projectId, "S1.vcf", lab.vcf(3));
  const sample = async (name) =>
    (await owner.settled(projectId)).find(({ sampleName }) => sampleName === name);
  const { sampleId } = await sample("S1");
  const { patientCard: { patientId } } = await api.call("POST /patient_card", {
    patientCard: { surname: "Test" },
  });
  const { externalExamination: { externalExaminationId } } = await api.call("POST /examination_ext_detail", {
    data: { patientId, description: "Biopsy" },
  });
  const external = { collection: "f_examinations_ext", externalExaminationId };
  const others = { collection: "o", projectId };

  const send = (place, filename, content, by = api) =>
    uploadFile(by, Buffer.from(content), { ...place, filename });
  const list = async (place) => (await api.call("GET /get_files", place)).files;
  const names = async (place) => (await list(place)).map(({ filename }) => filename);
  const find = async (place, name) => (await list(place)).find(({ filename }) => filename === name);
  const get = (path, headers = {}, method = "GET") =>
    fetch(url + path, { method, headers: { Authorization: owner.token, ...headers } });
  const events = (action) =>
    db.selectFrom("auditEvents").select("ids").where("action", "=", action).execute();
  const begin = (fields, length) =>
    fetch(`${url}/ra/uploads`, {
      method: "POST",
      headers: {
        "Authorization": owner.token,
        "Tus-Resumable": "1.0.0",
        "Upload-Length": String(length),
        "Upload-Metadata": Object.entries(fields).map(([name, value]) => `${name} ${btoa(value)}`).join(),
      },
    });

  await t.step("each writable collection takes its own extensions, and the others take nothing", async () => {
    for (const [collection, { extensions, writable }] of Object.entries(COLLECTIONS)) {
      if (collection === "q") continue;
      const place = collection === external.collection ? external : { collection, projectId };
      if (!writable) {
        await assert.rejects(send(place, `a.${extensions[0]}`, "x"), /Nothing can be uploaded/);
        continue;
      }
      for (const extension of extensions) await send(place, `a.${extension.toUpperCase()}`, extension);
      await assert.rejects(send(place, "a.csv.exe", "x"), { status: 400, message: /does not belong in/ });
      const files = await list(place);
      assert.deepEqual(files.map((file) => file.md5).sort(), extensions.map(md5).sort());
      for (const { fileId } of files) await api.call("DELETE /mongo_be_file", { fileId });
    }
    assert.deepEqual(await list({ collection: "c", projectId }), []);
  });

  await t.step("an external examination's file may have 1 GiB, and not a byte more", async () => {
    const fields = { collection: external.collection, my_id: externalExaminationId, filename: "scan.mkv" };
    assert.match(
      await assertRefused(begin(fields, 2 ** 30 + 1), 413),
      /scan\.mkv is over the limit of 1 GiB/,
    );
    const started = await begin(fields, 2 ** 30);
    assert.equal(started.status, 201);
    await started.body?.cancel();
    await get(started.headers.get("Location"), { "Tus-Resumable": "1.0.0" }, "DELETE");
  });

  await t.step("a name is a label, the same file twice is one, and nothing is overwritten", async () => {
    await send(others, "../../žádanka.pdf", "0123456789");
    await send(others, "žádanka.pdf", "0123456789");
    await assert.rejects(send(others, "..\\žádanka.pdf", "other"), /Nothing was overwritten/);
    await send({ collection: "o", sampleId }, "žádanka.pdf", "the sample's");
    assert.deepEqual((await list(others)).map(({ name, sampleName }) => [name, sampleName]), [
      ["žádanka.pdf", null],
      ["žádanka.pdf", "S1"],
    ]);
    assert.equal((await list({ collection: "o", sampleId })).length, 1);
  });

  await t.step("a download gives the whole file or a range of it, and is audited", async () => {
    const [{ fileId, md5 }] = await list(others);
    const path = `/ra/mongo_be_file?mycol=o&id_project=${projectId}&myhash=${md5}&_id=${fileId}`;
    assert.equal((await get(path, {}, "HEAD")).headers.get("Content-Length"), "10");
    assert.deepEqual(await events("file.download"), []);
    const whole = await get(path);
    assert.match(whole.headers.get("Content-Disposition"), /^attachment.*%C5%BE%C3%A1danka\.pdf$/);
    assert.equal(await whole.text(), "0123456789");
    assert.deepEqual(await events("file.download"), [{ ids: { projectId, fileId } }]);

    const part = await get(path, { "Range": "bytes=2-4", "If-Range": whole.headers.get("ETag") });
    assert.deepEqual([part.status, part.headers.get("Content-Range"), await part.text()], [
      206,
      "bytes 2-4/10",
      "234",
    ]);
    assert.equal(
      await (await get(path, { "Range": "bytes=2-4", "If-Range": '"another"' })).text(),
      "0123456789",
    );
    await assertRefused(get(path, { Range: "bytes=10-" }), 416);
    await assertRefused(get(path.replace("mycol=o", "mycol=q")), 404);
  });

  await t.step("uploaded HTML is served as an attachment, in a sandbox", async () => {
    await send(external, "letter.html", "<script>document.title = 1</script>");
    const query = `mycol=${external.collection}&myid=${externalExaminationId}&filename=letter.html`;
    const response = await get(`/ra/get_file?${query}`);
    assert.match(response.headers.get("Content-Security-Policy"), /^sandbox;/);
    assert.match(response.headers.get("Content-Disposition"), /^attachment/);
    assert.match(await response.text(), /^<script>/);
  });

  await t.step("a zip holds every file, also two of one name, at the length that it announced", async () => {
    const film = randomBytes(3_000_000);
    await send(others, "film.mkv", film);
    await send(others, "empty.csv", "");
    const response = await get(`/ra/download_files?id_project=${projectId}&collection=o`);
    const bytes = await response.bytes();
    assert.equal(bytes.length, Number(response.headers.get("Content-Length")));
    const unzipped = Object.values(unzipSync(bytes));
    assert.deepEqual(unzipped.map(md5).sort(), (await list(others)).map((file) => file.md5).sort());
    assert.equal((await events("file.download_all")).length, 1);
    await assertRefused(get(`/ra/download_files?id_project=${projectId}&collection=gf`), 404);
  });

  await t.step("the older calls list and delete by my_id and my_md5, and never guess", async () => {
    const call = async (path, body) => (await (await owner.raw("POST", path, body)).json()).f_list;
    const place = { collection: external.collection, my_id: externalExaminationId };
    await send(external, "a.png", "twin");
    await send(external, "b.png", "twin");
    await assertRefused(owner.raw("POST", "/ra/del_files", { ...place, my_md5: md5("twin") }), 409);
    const letter = (await call("/ra/get_files", place)).find(({ name }) => name === "letter.html");
    const left = await call("/ra/del_files", { ...place, my_md5: letter.md5 });
    assert.deepEqual(left.map(({ filename }) => filename), ["a.png", "b.png"]);
    assert.deepEqual(await call("/ra/mongo_files", place), left);
    assert.equal((await call("/ra/project_files_data", { id_project: projectId })).length, 1);
    assert.equal((await call("/ra/project_files_others", { id_project: projectId })).length, 4);
  });

  await t.step("a viewer only lists, and another workspace finds nothing", async () => {
    const [viewer, stranger] = [await server.member(ROLE.viewer), await server.stranger()];
    for (const place of [others, { collection: "o", sampleId }, external]) {
      const [{ fileId }] = (await viewer.api.call("GET /get_files", place)).files;
      await assert.rejects(stranger.api.call("GET /get_files", place), { status: 404 });
      for (const [{ api }, status] of [[viewer, 403], [stranger, 404]]) {
        await assert.rejects(api.fetch("GET /get_file", { fileId }), { status });
        await assert.rejects(api.fetch("GET /download_files", place), { status });
        await assert.rejects(api.call("POST /del_files", { fileId }), { status });
        await assert.rejects(send(place, "theirs.pdf", "x", api), { status });
      }
    }
  });

  await t.step("deleting the files of a pair sets the sample's status again", async () => {
    const inputs = { collection: "q", projectId };
    const remove = async (filename) => {
      await api.call("DELETE /mongo_be_file", { ...inputs, filename });
      return await sample("pair");
    };
    await send(inputs, "pair_R1.fastq", fastq(4));
    await send(inputs, "pair_R2.fastq", fastq(5));
    assert.equal((await sample("pair")).status, STATUS.wrong);
    // R1 took the blame for being shorter.
    await remove("pair_R2.fastq");
    await until(async () => (await sample("pair")).status === STATUS.missingData);
    await send(inputs, "pair_R2.fastq", fastq(4));
    assert.equal((await sample("pair")).status, STATUS.uploaded);
    assert.match((await remove("pair_R1.fastq")).problem, /pair_R1\.fastq is missing/);
    assert.equal((await remove("pair_R2.fastq")).status, STATUS.new);
  });

  await t.step("an input joins no sample but its own, even after a renaming", async () => {
    await assert.rejects(send({ sampleId }, "S2_R1.fastq", fastq(2)), /belongs to sample S2, not to S1/);
    await send({ projectId }, "old_R1.fastq", fastq(2));
    const renamed = { sampleId: (await sample("old")).sampleId };
    await api.call("PUT /examination", { ...renamed, sampleName: "new" });
    await assert.rejects(send({ projectId }, "new_R2.fastq", fastq(2)), /was made from old_R1\.fastq/);
    await send(renamed, "old_R2.fastq", fastq(2));
    assert.deepEqual([(await sample("new")).status, await sample("old")], [STATUS.uploaded, undefined]);
  });

  await t.step("an analysed sample keeps its input and its results", async () => {
    const [r1, r2] = await lab.reads();
    await Promise.all([
      owner.upload(projectId, "R_R1.fastq.gz", Deno.readFileSync(r1)),
      owner.upload(projectId, "R_R2.fastq.gz", Deno.readFileSync(r2)),
    ]);
    const { sampleId } = await sample("R");
    await api.call("POST /examination_validate", { sampleId, act: "BP" });
    await owner.settled(projectId);
    for (const collection of ["q", "v", "m", "b"]) {
      const [{ fileId, kept }] = await list({ collection, sampleId });
      const refused = await assertRefused(owner.raw("DELETE", `/ra/mongo_be_file?_id=${fileId}`), 409);
      assert.ok(refused.endsWith(kept), refused);
    }

    const { fileId } = await find({ collection: "b", sampleId }, "R.bam");
    await api.call("POST /examination_reject", { sampleId, reason: "Too shallow" });
    await assert.rejects(api.fetch("GET /get_file", { fileId }), { status: 404 });
    assert.deepEqual(await names({ collection: "v", sampleId }), []);
    assert.deepEqual(await names({ collection: "m", projectId }), ["R_run.log"]);
    assert.equal((await names({ collection: "q", sampleId })).length, 2);
  });

  await t.step("the store holds just what the database names", async () => {
    const keys = await db.selectFrom("files").select("key")
      .union(db.selectFrom("workflows").select("targetsKey as key")).execute();
    const stored = filesUnder(`${dataDir}/files`).map((path) => path.split("/")[1]);
    assert.deepEqual(stored.sort(), keys.map(({ key }) => key).sort());
    assert.deepEqual(filesUnder(`${dataDir}/uploads`), []);
  });
});
