import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { STATUS } from "../contract/statuses.ts";
import { tidyStore } from "../server/files/keep_store_tidy.ts";
import { namedKeys } from "../server/files/named_keys.ts";
import { openServices } from "../server/services.ts";
import { readSettings } from "../server/settings.ts";
import { assertRefused } from "./support/assert_refused.ts";
import { pdfText } from "./support/pdf_text.ts";
import { startPostgres } from "./support/postgres.ts";
import { startSeaweed } from "./support/seaweed.ts";
import { serveProcess } from "./support/serve_process.ts";
import { smallLab } from "./support/small_lab.ts";
import { tempDir } from "./support/temp_dir.ts";
import { serverEnvironment, startTestServer, storedKeys, until } from "./support/test_server.ts";
import { beginUpload, md5, seededBytes } from "./support/tus_requests.ts";

Deno.test("two servers that share a database, an object store and the references", async (t) => {
  await using postgres = await startPostgres();
  await using s3 = await startSeaweed();
  const shared = { ...s3.environment, DATABASE_URL: postgres.url };
  await using server = await startTestServer(shared);
  const { url, owner, services: { db, store } } = server;
  const { api, token } = owner;
  const lab = await smallLab(server.dataDir);
  const projectId = await lab.project(owner, "On S3");
  using otherData = tempDir();
  Deno.symlinkSync(`${server.dataDir}/references`, `${otherData.path}/references`);
  const otherEnvironment = await serverEnvironment(otherData.path, shared);
  await using other = await serveProcess(otherEnvironment);

  const get = (origin, path, headers) =>
    fetch(origin + path, { headers: { Authorization: token, ...headers } });
  const fileWhere = (column, value) =>
    db.selectFrom("files").selectAll().where(column, "=", value).executeTakeFirstOrThrow();
  const download = async ({ id }) => await (await get(url, `/ra/get_file?_id=${id}`)).bytes();
  const content = seededBytes(20e6);
  let sampleId, signOutId;

  await t.step("reads become a signed report", async () => {
    for (const path of await lab.reads()) await owner.upload(projectId, path);
    [{ sampleId }] = await owner.settled(projectId);
    await api.call("POST /examination_validate", { sampleId, act: "BP" });
    const [{ status, problem }] = await owner.settled(projectId);
    assert.ok(status >= STATUS.finished, problem);
    await api.call("POST /examination_validate", { sampleId, act: "AP" });
    const { variants: [{ variantId, gene }] } = await api.call("POST /vars", {
      sampleId,
      allVariantsMode: true,
    });
    ({ signOutId } = await api.call("POST /sign_out_vars", { sampleId, variantIds: [variantId] }));
    assert.ok((await pdfText(await api.fetch("POST /make_report_vars", { sampleId }))).includes(gene));
    assert.ok(!existsSync(`${server.dataDir}/files`) && !existsSync(`${otherData.path}/files`));
  });

  await t.step("alignments are read in ranges, for the genome browser and for one site's depth", async () => {
    const bam = await fileWhere("kind", "alignments");
    const whole = await download(bam);
    assert.equal(md5(whole), bam.md5);
    const { igvBam } = await api.call("GET /get_igv_id", { sampleId });
    const part = await get(other.url, igvBam, { Range: "bytes=1000-1999" });
    assert.deepEqual([part.status, await part.bytes()], [206, whole.slice(1000, 2000)]);

    const [contig, start, end] = Deno.readTextFileSync(lab.panel.targets.path).match(/^\w+\t\d+\t\d+/m)[0]
      .split("\t");
    const middle = (Number(start) + Number(end)) >> 1;
    const { site } = await api.call("POST /vars_why", { sampleId, text: `${contig}:${middle}` });
    assert.ok(site.lowestDepth > 5, JSON.stringify(site));
    assert.ok(!existsSync(`${server.dataDir}/cache/files/${bam.key}`));

    const zip = await get(url, `/ra/download_files?id_examination=${sampleId}&collection=b`);
    assert.equal((await zip.bytes()).length, Number(zip.headers.get("Content-Length")));
  });

  await t.step(
    "an upload goes on through the other server when one is killed in the middle of a part",
    async () => {
      const upload = await beginUpload(other.url, token, { projectId, filename: "moved.pdf", content });
      await upload.send(url, 0, 1e6);
      await upload.send(other.url, 1e6, 3e6);
      const hangUp = upload.stall(other.url, 3e6, 12e6);
      await until(async () =>
        (await db.selectFrom("uploads").select("progress").executeTakeFirst()).progress.received > 3e6
      );
      await other.kill();
      await hangUp();
      const offset = await upload.offset(url);
      assert.ok(offset > 3e6);
      assert.equal((await upload.send(url, offset)).status, 204);
      assert.equal(md5(await download(await fileWhere("name", "moved.pdf"))), md5(content));
    },
  );

  await t.step("a stopped store is named, and costs no byte and no sample", async () => {
    const upload = await beginUpload(url, token, { projectId, filename: "waited.pdf", content });
    await upload.send(url, 0, 9e6);
    await owner.upload(projectId, "later.vcf", lab.vcf(3));
    const [input, moved] = [await fileWhere("name", "later.vcf"), await fileWhere("name", "moved.pdf")];
    Deno.removeSync(await store.localPath(input.key));

    await s3.stop();
    assert.match(await assertRefused(upload.send(url, 9e6), 503), /object store cannot be reached/);
    await assertRefused(get(url, `/ra/get_file?_id=${moved.id}`), 503);
    await api.call("POST /examination_validate", { sampleId: input.sampleId, act: "BP" });
    await api.call("POST /del_files", { fileId: moved.id });
    await s3.start();

    assert.equal(await upload.offset(url), 9e6);
    await upload.send(url, 9e6);
    assert.equal(md5(await download(await fileWhere("name", "waited.pdf"))), md5(content));
    const { status, problem } = (await owner.settled(projectId)).find((one) =>
      one.sampleId === input.sampleId
    );
    assert.ok(status >= STATUS.finished, problem);
    await tidyStore(server.services);
    assert.equal(await store.stat(moved.key), undefined);
  });

  await t.step("an erased patient's report leaves the store, and every machine's cache", async () => {
    const { patientCard: { patientId } } = await api.call("POST /patient_card", {
      patientCard: { surname: "Synthetic" },
    });
    await api.call("PUT /examination", { sampleId, patientId });
    const { pdfKey } = await db.selectFrom("signOuts").select("pdfKey").executeTakeFirstOrThrow();
    await using elsewhere = await openServices(readSettings(otherEnvironment));
    const copies = [await store.localPath(pdfKey), await elsewhere.store.localPath(pdfKey)];

    await api.call("DELETE /patient", { patientId, signOutIds: [signOutId] });
    assert.deepEqual([await store.stat(pdfKey), existsSync(copies[0])], [undefined, false]);
    await tidyStore(elsewhere);
    assert.ok(!existsSync(copies[1]));
    assert.deepEqual(await storedKeys(server), (await namedKeys(db)).map(({ key }) => key).sort());
  });
});
