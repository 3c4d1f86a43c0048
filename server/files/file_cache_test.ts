import assert from "node:assert/strict";
import { filesUnder } from "../../tests/support/small_lab.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { FileCache } from "./file_cache.ts";

/** Files of ten bytes, each its key's letter. */
function source() {
  return {
    fetched: [],
    stat: () => Promise.resolve({ size: 10 }),
    async copyTo(key, path) {
      this.fetched.push(key);
      await Deno.writeTextFile(path, key.repeat(5));
      await this.halfway?.();
      await Deno.writeTextFile(path, key.repeat(5), { append: true });
    },
  };
}

const keysOf = async (cache) => (await cache.keys()).sort().join("");
/** File times are coarse. */
const later = () => new Promise((resolve) => setTimeout(resolve, 20));

Deno.test("a file is fetched once, and the least recently used makes room", async () => {
  using dir = tempDir();
  const store = source();
  const cache = new FileCache(dir.path, store, 20, 0);
  await Promise.all([cache.path("a"), cache.path("a")]);
  for (const key of "bac") await later().then(() => cache.path(key));
  assert.deepEqual([store.fetched.join(""), await keysOf(cache)], ["abc", "ac"]);
});

Deno.test("no process evicts a file that is held or was just asked for, but an erased one goes", async () => {
  using dir = tempDir();
  const [ours, theirs] = [0, 1].map(() => new FileCache(dir.path, source(), 0, 0));
  await ours.holding(async () => {
    for (const key of "ab") await ours.path(key);
    await later().then(() => theirs.trim());
    await theirs.forget(["b"]);
    assert.equal(await keysOf(ours), "a");
  });
  await new FileCache(dir.path, source(), 0).trim();
  assert.equal(await keysOf(ours), "a");
  await theirs.trim();
  assert.equal(await keysOf(ours), "");
});

Deno.test("half a download is never served or kept", async () => {
  using dir = tempDir();
  const store = source();
  const cache = new FileCache(dir.path, store, 100);
  store.halfway = async () => {
    assert.equal(await keysOf(cache), "");
    throw new Error("broke off");
  };
  await assert.rejects(cache.path("a"), /broke off/);
  assert.deepEqual(filesUnder(dir.path), []);
  store.halfway = undefined;
  assert.equal(await Deno.readTextFile(await cache.path("a")), "a".repeat(10));
});
