import assert from "node:assert/strict";
import { sql } from "kysely";
import { tidyStore } from "../../server/files/keep_store_tidy.ts";
import { UploadTurn } from "../../server/files/upload_turn.ts";
import { assertRefused } from "./assert_refused.ts";
import { tempDir } from "./temp_dir.ts";
import { storedKeys, until } from "./test_server.ts";
import { beginUpload, md5, seededBytes } from "./tus_requests.ts";

const MIB = 1024 * 1024;

/** What a folder and an object store must both do. */
export async function storeSteps(t, server, projectId) {
  const { url, owner, services } = server;
  const { db, store } = services;
  // Two parts of an object store and a bit.
  const content = seededBytes(17 * MIB + 5);
  const md5Of = async (key, range) => md5(await new Response(await store.read(key, range)).bytes());
  const begin = (filename, bytes = content) =>
    beginUpload(url, owner.token, { projectId, filename, content: bytes });
  const assertArrived = async ({ key }, bytes = content) => {
    const row = await db.selectFrom("files").select("md5").where("key", "=", key).executeTakeFirst();
    assert.deepEqual([row?.md5, await md5Of(key)], [md5(bytes), md5(bytes)]);
  };
  const record = (trx, blob) =>
    trx.insertInto("files").values({
      ...blob,
      workspaceId: owner.actor.workspaceId,
      projectId,
      collection: "o",
      kind: "attachment",
      name: blob.key,
    }).execute();
  const aDayPasses = () =>
    db.updateTable("storedFiles").set({ dueAt: sql`due_at - interval '25 hours'` }).execute();
  const small = () => store.addBytes(new Uint8Array([1, 2, 3]));

  await t.step(
    "a file of any size is read back whole, in ranges, by path and under a second key",
    async () => {
      using dir = tempDir();
      for (const size of [0, 1, 8 * MIB, content.length]) {
        const bytes = content.subarray(0, size);
        const blob = await store.add(dir.write(String(size), bytes));
        assert.deepEqual([blob.size, blob.md5, await store.stat(blob.key)], [size, md5(bytes), { size }]);
        const twin = await store.share(blob);
        await store.remove([blob.key]);
        await assert.rejects(store.read(blob.key), { name: "MissingFile" });
        assert.equal(md5(await Deno.readFile(await store.localPath(twin.key))), blob.md5);
        for (const [start, end] of [[0, 0], [0, size], [size >> 1, size], [size >> 2, size >> 1]]) {
          assert.equal(await md5Of(twin.key, { start, end }), md5(bytes.subarray(start, end)));
        }
        await assert.rejects(md5Of(twin.key, { start: 0, end: size + 1 }));
        await store.remove([twin.key]);
      }
    },
  );

  await t.step("a write whose bytes are not the expected ones stores nothing", async () => {
    const before = await storedKeys(server);
    for (const bytes of [content.subarray(0, 9), content]) {
      const write = (expected) => store.write("restored", ReadableStream.from([bytes]), expected);
      await assert.rejects(write({ size: bytes.length, md5: md5("other") }), /is damaged/);
      await assert.rejects(write({ size: bytes.length + 1, md5: md5(bytes) }), /is damaged/);
      assert.deepEqual(await storedKeys(server), before);
      await write({ size: bytes.length, md5: md5(bytes) });
      assert.equal(await md5Of("restored"), md5(bytes));
      await store.backend.remove("restored");
    }
  });

  await t.step(
    "a file that was stored and never recorded goes after a day, and then cannot be recorded",
    async () => {
      const [orphan, recorded] = [await small(), await small()];
      await record(db, recorded);
      await tidyStore(services);
      assert.ok(await store.stat(orphan.key));
      await aDayPasses();
      await tidyStore(services);
      assert.deepEqual([await store.stat(orphan.key), await store.stat(recorded.key)], [undefined, {
        size: 3,
      }]);
      await assert.rejects(record(db, orphan), /has been removed/);

      await db.deleteFrom("files").where("key", "=", recorded.key).execute();
      await tidyStore(services);
      assert.equal(await store.stat(recorded.key), undefined);
    },
  );

  await t.step("a file stays if its row is being written, or was committed without an answer", async () => {
    const [inFlight, unanswered] = [await small(), await small()];
    let removing;
    await db.transaction().execute(async (trx) => {
      await record(trx, inFlight);
      removing = store.remove([inFlight.key]);
      await new Promise((resolve) => setTimeout(resolve, 200));
    });
    await removing;
    const lostAnswer = () => record(db, unanswered).then(() => Promise.reject(new Error("connection lost")));
    await assert.rejects(store.keepIf([unanswered], lostAnswer), /connection lost/);
    await aDayPasses();
    await tidyStore(services);
    for (const { key } of [inFlight, unanswered]) assert.ok(await store.stat(key));
  });

  await t.step("nothing is removed during a hold, and all that waited is after it", async () => {
    const { key } = await small();
    {
      await using _hold = await store.holdRemovals();
      await store.remove([key]);
      await tidyStore(services);
      assert.ok(await store.stat(key));
    }
    await tidyStore(services);
    assert.equal(await store.stat(key), undefined);
  });

  await t.step("a file that cannot be removed holds up no other, and goes once it can", async () => {
    const before = await storedKeys(server);
    const keys = (await Promise.all(Array.from({ length: 20 }, small))).map(({ key }) => key);
    const { remove } = store.backend;
    let stuck;
    store.backend.remove = (key) =>
      key === (stuck ??= key) ? Promise.reject(new Error("denied")) : remove.call(store.backend, key);
    await store.remove(keys);
    assert.deepEqual(await storedKeys(server), [...before, stuck].sort());
    delete store.backend.remove;
    await tidyStore(services);
    assert.deepEqual(await storedKeys(server), before);
  });

  await t.step("an upload may be cut anywhere, and a lost last answer costs no second sending", async () => {
    const upload = await begin("cut.pdf");
    const cuts = [0, 1, 1, 3 * MIB, 8 * MIB, 16 * MIB + 1, content.length];
    for (const [index, end] of cuts.slice(1).entries()) {
      assert.equal((await upload.send(url, cuts[index], end)).headers.get("Upload-Offset"), String(end));
      assert.equal(await upload.offset(url), end);
    }
    await assertArrived(upload);
    await assertArrived(await begin("empty.pdf", new Uint8Array()), new Uint8Array());
  });

  await t.step("a request on a dead line gives way to the next, and its bytes are kept", async () => {
    const upload = await begin("stalled.pdf");
    const hangUp = upload.stall(url, 0, 100_000);
    await until(() =>
      db.selectFrom("uploads").select("key").where("writer", "is not", null).executeTakeFirst()
    );
    const offset = await upload.offset(url);
    await hangUp();
    assert.ok(offset > 0);
    await upload.send(url, offset);
    await assertArrived(upload);
  });

  await t.step("a writer that has lost its turn changes nothing", async () => {
    const upload = await begin("overtaken.pdf");
    await upload.send(url, 0, MIB);
    const late = await UploadTurn.take(db, owner.actor.workspaceId, upload.key);
    await db.updateTable("uploads").set({ writer: null }).execute();
    await upload.send(url, MIB, 9 * MIB);
    await assert.rejects(store.backend.append(late, ReadableStream.from([new Uint8Array(9 * MIB)])));
    await late.delete();
    await late[Symbol.asyncDispose]();
    await upload.send(url, 9 * MIB);
    await assertArrived(upload);
  });

  await t.step("a full disk is named, and the upload goes on from its last acknowledged byte", async () => {
    const upload = await begin("full.pdf");
    await upload.send(url, 0, MIB);
    const { append } = store.backend;
    store.backend.append = (partial, chunks) =>
      append.call(
        store.backend,
        partial,
        (async function* () {
          for await (const chunk of chunks) {
            yield chunk;
            await Deno.writeFile("/dev/full", chunk);
          }
        })(),
      );
    assert.match(await assertRefused(upload.send(url, MIB), 507), /disk is full/);
    delete store.backend.append;
    assert.equal(await upload.offset(url), MIB);
    await upload.send(url, MIB);
    await assertArrived(upload);
  });

  await t.step("an upload whose bytes were lost says so, and one left for a week goes", async () => {
    const [lost, left] = [await begin("lost.pdf"), await begin("left.pdf")];
    for (const upload of [lost, left]) await upload.send(url, 0, 17 * MIB);
    await store.backend.remove(lost.key);
    assert.match(await assertRefused(lost.send(url, 17 * MIB), 404), /Send the file again/);

    await aDayPasses();
    await tidyStore(services);
    assert.equal(await left.offset(url), 17 * MIB);
    await db.updateTable("uploads").set({ touchedAt: sql`now() - interval '8 days'` }).execute();
    await tidyStore(services);
    assert.equal((await left.head(url)).status, 404);
  });
}
