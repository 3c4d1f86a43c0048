import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, unreachable } from "../../client/api_client.ts";
import { md5 } from "../support/tus_requests.ts";

const PART_BYTES = 700_001;
const PIECE_BYTES = 64 * 1024;

/**
 * Uploads a file whatever happens, holding the server to every offset that it has acknowledged.
 * Each part takes `pace()` ms per piece, and is in `sending` from its first piece to its answer.
 */
export async function upload({ site, ledger, sending }, { content, ...fields }, pace = () => 0) {
  async function tus(path, method, headers, body) {
    const response = await fetch(site.url + path, {
      method,
      body,
      headers: { "Authorization": site.owner.token, "Tus-Resumable": "1.0.0", ...headers },
    }).catch(() => Promise.reject(unreachable(site.url)));
    const text = await response.text().catch(() => "");
    if (!response.ok) throw ApiError.fromBody(response.status, text);
    return response.headers;
  }

  async function sendPart(path, offset) {
    const part = content.subarray(offset, offset + PART_BYTES);
    const request = { ended: false };
    async function* pieces() {
      for (let at = 0; at < part.length && !request.ended; at += PIECE_BYTES) {
        if (at > 0) sending.add(request);
        yield part.slice(at, at + PIECE_BYTES);
        await sleep(pace());
      }
    }
    const headers = { "Upload-Offset": String(offset), "Content-Type": "application/offset+octet-stream" };
    try {
      return await tus(path, "PATCH", headers, ReadableStream.from(pieces()));
    } finally {
      request.ended = true;
      sending.delete(request);
    }
  }

  const { projectId, collection, filename } = fields;
  const metadata = { id_project: projectId, collection, filename, md5: md5(content) };
  const begun = await ledger.insist("upload", () =>
    tus("/ra/uploads", "POST", {
      "Upload-Length": String(content.length),
      "Upload-Metadata": Object.entries(metadata).map(([name, value]) => `${name} ${btoa(value)}`).join(),
    }));
  const path = begun.get("Location");
  for (let acknowledged = 0; acknowledged < content.length; ledger.offsets++) {
    const answer = await ledger.ask("upload", () => sendPart(path, acknowledged)) ??
      await ledger.insist("upload", () => tus(path, "HEAD"));
    const offset = Number(answer.get("Upload-Offset"));
    if (offset < acknowledged) ledger.losses.push(`${filename} went back from ${acknowledged} to ${offset}.`);
    acknowledged = offset;
  }
  ledger.writes.push({ action: "upload", ...fields, md5: metadata.md5 });
}
