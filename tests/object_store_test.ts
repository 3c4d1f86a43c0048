import assert from "node:assert/strict";
import { FileStore } from "../server/files/file_store.ts";
import { namedKeys } from "../server/files/named_keys.ts";
import { S3Backend } from "../server/files/s3_backend.ts";
import { S3Client } from "../server/files/s3_client.ts";
import { readSettings } from "../server/settings.ts";
import { startSeaweed } from "./support/seaweed.ts";
import { smallLab } from "./support/small_lab.ts";
import { storeSteps } from "./support/store_steps.ts";
import { startTestServer, storedKeys } from "./support/test_server.ts";
import { md5, seededBytes } from "./support/tus_requests.ts";

Deno.test("an object store", async (t) => {
  await using s3 = await startSeaweed();
  const environment = { ...s3.environment, READOUT_S3_PREFIX: "lab/one" };
  await using server = await startTestServer(environment);
  const { db, store, settings } = server.services;
  const client = new S3Client(settings.store.s3);
  const storeWith = (extra) => new FileStore(readSettings({ ...environment, ...extra }), db);
  await storeSteps(t, server, await (await smallLab(server.dataDir)).project(server.owner, "Store"));

  await t.step("it holds just what rows name, all under its prefix", async () => {
    const keys = (await namedKeys(db)).map(({ key }) => key).sort();
    assert.deepEqual(await storedKeys(server), keys);
    const query = { "list-type": "2", "max-keys": "3" };
    const objects = client.pages({ query }, "Key", (xml) => ({
      "continuation-token": /<NextContinuationToken>(.*?)</.exec(xml)[1],
    }));
    assert.deepEqual(await Array.fromAsync(objects), keys.map((key) => `lab/one/files/${key}`));
    assert.doesNotMatch((await client.call({ method: "GET", query: { uploads: "" } })).xml, /<Upload>/);
    assert.deepEqual(await Array.fromAsync(storeWith({ READOUT_S3_PREFIX: "lab/on" }).list()), []);
  });

  await t.step("a file too large for one request is copied in parts", async () => {
    const blob = await store.addBytes(seededBytes(11e6));
    await new S3Backend(client, 5.5e6 - 1).copy(blob.key, "copy", blob.size);
    assert.equal(md5(await new Response(await store.read("copy")).bytes()), blob.md5);
  });

  await t.step("the bucket may be part of the host's name", async () => {
    const READOUT_S3_URL = s3.url.replace("127.0.0.1", "localhost");
    // Not every resolver knows the names under localhost, so none is asked.
    using client = Deno.createHttpClient({
      proxy: { transport: "tcp", hostname: "127.0.0.1", port: Number(new URL(s3.url).port) },
    });
    const { fetch } = globalThis;
    globalThis.fetch = (url, init) => fetch(url, { ...init, client });
    try {
      const virtual = storeWith({ READOUT_S3_URL, READOUT_S3_ADDRESSING: "virtual" });
      await virtual.check();
      const { key } = await virtual.addBytes(new TextEncoder().encode("text"));
      assert.equal(await new Response(await virtual.read(key)).text(), "text");
      await virtual.remove([key]);
      assert.equal(await virtual.stat(key), undefined);
    } finally {
      globalThis.fetch = fetch;
    }
  });

  await t.step("a wrong secret or bucket is named", async () => {
    await assert.rejects(storeWith({ READOUT_S3_SECRET_KEY: "wrong" }).check(), /SignatureDoesNotMatch/);
    await assert.rejects(storeWith({ READOUT_S3_BUCKET: "other" }).check(), /NoSuchBucket/);
  });
});
