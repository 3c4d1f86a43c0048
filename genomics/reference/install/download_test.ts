import assert from "node:assert/strict";
import { tempDir } from "../../../tests/support/temp_dir.ts";
import { download } from "./download.ts";
import { describeRemote } from "./remote_file.ts";
import { type MirroredFile, type TestMirror, testMirror } from "./test_mirror.ts";

const BYTES = Uint8Array.from({ length: 5000 }, (_, n) => n % 251);

async function fetchInto(dir: string, mirror: TestMirror): Promise<Uint8Array> {
  const remote = await describeRemote({ kind: "clinvar", name: "f", url: "", hasMd5: true }, mirror.url);
  return Deno.readFileSync(await download(remote, dir, { retryDelayMs: 1 }));
}

Deno.test("a broken transfer goes on from where it broke", async () => {
  using dir = tempDir();
  await using mirror = await testMirror({ f: { bytes: BYTES, breaks: [1000, 500] } });
  assert.deepEqual(await fetchInto(dir.path, mirror), BYTES);
  assert.deepEqual(await fetchInto(dir.path, mirror), BYTES);
  assert.deepEqual(mirror.transfers, ["f@0", "f@1000", "f@1500"]);
});

Deno.test("a server without ranges sends the whole file again", async () => {
  using dir = tempDir();
  await using mirror = await testMirror({ f: { bytes: BYTES, breaks: [1000], ignoresRanges: true } });
  assert.deepEqual(await fetchInto(dir.path, mirror), BYTES);
});

Deno.test("a later run goes on with the same release, but starts a new release afresh", async () => {
  for (const changed of [false, true]) {
    using dir = tempDir();
    const f: MirroredFile = { bytes: BYTES, breaks: [1000, 0, 0, 0, 0] };
    await using mirror = await testMirror({ f });
    await assert.rejects(fetchInto(dir.path, mirror), /f could not be downloaded.* Run the command again/);
    if (changed) Object.assign(f, { bytes: BYTES.toReversed(), etag: '"2"' });
    assert.deepEqual(await fetchInto(dir.path, mirror), f.bytes);
    assert.equal(mirror.transfers.at(-1), changed ? "f@0" : "f@1000");
  }
});
