import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface MirroredFile {
  bytes: Uint8Array;
  etag?: string;
  /** The next transfers break after these many bytes each. */
  breaks?: number[];
  ignoresRanges?: boolean;
  claimedBytes?: number;
}

export interface TestMirror extends AsyncDisposable {
  url: string;
  /** Each transfer as `name@firstByte`. */
  transfers: string[];
}

/** A file server on the loopback interface that can misbehave. */
export async function testMirror(files: Record<string, MirroredFile>): Promise<TestMirror> {
  const transfers: string[] = [];
  const server = createServer((request, response) => {
    const name = request.url!.slice(1);
    const file = files[name];
    if (!file) return void response.writeHead(404).end();
    const { bytes, etag = '"1"' } = file;
    if (request.method === "HEAD") {
      return void response.writeHead(200, { etag, "content-length": file.claimedBytes ?? bytes.length })
        .end();
    }
    const honoured = !file.ignoresRanges && request.headers["if-range"] === etag;
    const from = honoured ? parseInt(request.headers.range!.slice("bytes=".length)) : 0;
    transfers.push(`${name}@${from}`);
    if (honoured) response.setHeader("content-range", `bytes ${from}-${bytes.length - 1}/${bytes.length}`);
    response.writeHead(honoured ? 206 : 200, { etag, "content-length": bytes.length - from });
    const sent = file.breaks?.shift();
    if (sent === undefined) return void response.end(bytes.subarray(from));
    response.flushHeaders();
    response.write(bytes.subarray(from, from + sent), () => response.socket?.end());
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    transfers,
    [Symbol.asyncDispose]: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
