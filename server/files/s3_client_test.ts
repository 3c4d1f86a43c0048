import assert from "node:assert/strict";
import { readSettings } from "../settings.ts";
import { S3Client, xmlText } from "./s3_client.ts";
import { readObject } from "./s3_read.ts";

const SETTINGS = {
  READOUT_S3_URL: "https://s3.example.org",
  READOUT_S3_BUCKET: "lab",
  READOUT_S3_ACCESS_KEY: "id",
  READOUT_S3_SECRET_KEY: "secret",
};
const s3Settings = (extra) => readSettings({ ...SETTINGS, ...extra }).store.s3;
const refusal = (status, code) => () => new Response(`<Error><Code>${code}</Code></Error>`, { status });

/** For the faults that a real service cannot be made to have. It gives these answers in turn. */
function faultyService(...answers) {
  const ranges = [];
  const stop = new AbortController();
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, signal: stop.signal, onListen() {} },
    (request) => {
      ranges.push(request.headers.get("Range"));
      return answers[Math.min(ranges.length, answers.length) - 1]();
    },
  );
  const settings = s3Settings({ READOUT_S3_URL: `http://127.0.0.1:${server.addr.port}` });
  const client = new S3Client(settings, { timeoutMs: 500, retryDelaysMs: [0, 0] });
  return { client, ranges, [Symbol.dispose]: () => stop.abort() };
}

Deno.test("the settings give the bucket's address, and name what is missing", () => {
  assert.equal(new S3Client(s3Settings()).bucketUrl, "https://s3.example.org/lab");
  assert.equal(
    new S3Client(s3Settings({ READOUT_S3_ADDRESSING: "virtual" })).bucketUrl,
    "https://lab.s3.example.org",
  );
  for (const given of ["a/b", "a/b/"]) assert.equal(s3Settings({ READOUT_S3_PREFIX: given }).prefix, "a/b/");
  assert.throws(() => s3Settings({ READOUT_S3_PREFIX: "../b" }), /READOUT_S3_PREFIX is not valid/);
  for (const name of Object.keys(SETTINGS)) {
    assert.throws(() => s3Settings({ [name]: "" }), new RegExp(`${name} is missing`));
  }
});

Deno.test("a passing fault is tried again a few times, a lasting one not, and each is named", async () => {
  const cases = [
    [refusal(503, "SlowDown"), 3, 503, /503 SlowDown/],
    [refusal(200, "InternalError"), 3, 503, /InternalError/],
    [refusal(400, "BadDigest"), 3, 503, /BadDigest/],
    [refusal(403, "AccessDenied"), 1, 503, /AccessDenied.*READOUT_S3/],
    [refusal(403, "QuotaExceeded"), 1, 507, /is full/],
    [() => new Promise(() => {}), 2, 503, /did not answer in time/],
  ];
  for (const [answer, tries, status, message] of cases) {
    using service = faultyService(answer);
    await assert.rejects(service.client.call({ method: "PUT", object: "a" }), { status, message });
    assert.equal(service.ranges.length, tries);
  }
});

Deno.test("a read that stalls goes on at its next byte, and takes no other bytes for those", async () => {
  const part = (range, text, ends) => () =>
    new Response(
      new ReadableStream({
        start(controller) {
          controller.enqueue(new TextEncoder().encode(text));
          if (ends) controller.close();
        },
      }),
      { status: 206, headers: { "Content-Range": `bytes ${range}/9` } },
    );
  const read = async ({ client }) => new Response(await readObject(client, "a", { start: 2, end: 6 })).text();
  using mended = faultyService(part("2-5", "cd"), part("4-5", "ef", true));
  assert.deepEqual([await read(mended), mended.ranges], ["cdef", ["bytes=2-5", "bytes=4-5"]]);
  using deaf = faultyService(part("2-5", "cd", true), () => new Response("abcdefghi"));
  await assert.rejects(read(deaf), /did not give/);
});

Deno.test("an element's text is unescaped", () => {
  assert.equal(xmlText("<ETag>&quot;a&#34;&#x22;&amp;lt;</ETag>", "ETag"), '"a""&lt;');
});
