import type { PublicFile } from "./catalogue.ts";

/** What a server says of a file before it is fetched. */
export interface RemoteFile {
  name: string;
  url: string;
  bytes?: number;
  /** A strong ETag or a date: while it stays the same, parts of the file fit together. */
  validator?: string;
  md5?: string;
}

export const SILENCE_MS = 60_000;
/** Sizes, ranges and checksums are those of the file, not of a compressed transfer. */
export const AS_STORED = { "Accept-Encoding": "identity" };
const NO_HEAD = [403, 405, 501];

/** A mirror is one flat folder of the files, each with an optional `.md5` beside it. */
export async function describeRemote(file: PublicFile, mirror?: string): Promise<RemoteFile> {
  const url = mirror === undefined ? file.url : `${mirror.replace(/\/+$/, "")}/${file.name}`;
  const response = await ask(url, "HEAD");
  if (!response.ok && !NO_HEAD.includes(response.status)) throw refusal(url, response);
  const headers = response.ok ? response.headers : new Headers();
  return {
    name: file.name,
    url,
    bytes: Number(headers.get("content-length")) || undefined,
    validator: validatorOf(headers),
    md5: file.hasMd5 || mirror !== undefined ? await fetchMd5(`${url}.md5`) : undefined,
  };
}

function validatorOf(headers: Headers): string | undefined {
  const etag = headers.get("etag");
  return etag && !etag.startsWith("W/") ? etag : headers.get("last-modified") ?? undefined;
}

export function refusal(url: string, { status }: Response): Error {
  return new Error(
    `${withoutPassword(url)} answered ${status}. Try again later, or name a mirror that has the file.`,
  );
}

async function fetchMd5(url: string): Promise<string | undefined> {
  const response = await ask(url, "GET");
  const text = await response.text();
  // Object stores answer 403 for a file that is not there.
  if (response.status === 404 || response.status === 403) return undefined;
  if (!response.ok) throw refusal(url, response);
  const md5 = /\b[0-9a-f]{32}\b/i.exec(text)?.[0];
  if (!md5) throw new Error(`${withoutPassword(url)} holds no MD5 checksum. Correct it or remove it.`);
  return md5.toLowerCase();
}

async function ask(url: string, method: string): Promise<Response> {
  try {
    return await fetch(url, { method, headers: AS_STORED, signal: AbortSignal.timeout(SILENCE_MS) });
  } catch (cause) {
    throw new Error(`${new URL(url).host} cannot be reached. Check the network, or name a mirror.`, {
      cause,
    });
  }
}

function withoutPassword(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
