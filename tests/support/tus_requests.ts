import { createHash } from "node:crypto";

export const md5 = (bytes) => createHash("md5").update(bytes).digest("hex");

/** Bytes in which no stretch repeats, the same for the same seed. */
export const seededBytes = (size, seed = "") =>
  new Uint8Array(createHash("shake256", { outputLength: size }).update(seed).digest());

/** Begins a resumable upload of `content` to a project's other files, to be sent by hand through any server. */
export async function beginUpload(url, token, { projectId, filename, content }) {
  const tus = (address, method, headers = {}, body = undefined) =>
    fetch(address, {
      method,
      body,
      headers: { "Authorization": token, "Tus-Resumable": "1.0.0", ...headers },
    });
  const fields = { id_project: projectId, collection: "o", filename, md5: md5(content) };
  const begun = await tus(`${url}/ra/uploads`, "POST", {
    "Upload-Length": String(content.length),
    "Upload-Metadata": Object.entries(fields).map(([name, value]) => `${name} ${btoa(value)}`).join(),
  });
  if (!begun.ok) throw Object.assign(new Error((await begun.json()).error.message), { status: begun.status });
  const path = begun.headers.get("Location");
  const patch = (url, offset, body) =>
    tus(url + path, "PATCH", {
      "Upload-Offset": String(offset),
      "Content-Type": "application/offset+octet-stream",
    }, body);
  return {
    key: path.split("/").at(-1),
    head: (url) => tus(url + path, "HEAD"),
    async offset(url) {
      return Number((await this.head(url)).headers.get("Upload-Offset") ?? NaN);
    },
    send: (url, start, end = content.length) => patch(url, start, content.subarray(start, end)),
    /** Sends a stretch and then hangs, as over a dead line, until the returned function is called. */
    stall(url, start, end) {
      let line;
      const body = new ReadableStream({
        start: (controller) => (line = controller).enqueue(content.slice(start, end)),
      });
      const answer = patch(url, start, body).then((response) => response.body?.cancel(), () => {});
      return async () => {
        try {
          line.close();
        } catch { /* The server has hung up. */ }
        await answer;
      };
    },
  };
}
