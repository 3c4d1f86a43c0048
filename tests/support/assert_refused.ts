import assert from "node:assert/strict";

/** Holds an answer to a status and to the one error shape, and returns its message. */
export async function assertRefused(answer, status, label = undefined) {
  const response = await answer;
  const text = await response.text();
  assert.equal(
    response.status,
    status,
    `${label ?? response.url} answered ${response.status}: ${text.slice(0, 200)}`,
  );
  assert.match(response.headers.get("Content-Type") ?? "", /^application\/json/, label);
  const body = JSON.parse(text);
  assert.deepEqual(
    body,
    { error: { code: String(body.error?.code), message: String(body.error?.message) } },
    label,
  );
  return body.error.message;
}
