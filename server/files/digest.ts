import { createHash, type Hash } from "node:crypto";

export interface Digest {
  size: number;
  md5: string;
}

/** The size and MD5 of the bytes that have passed so far. */
export class RunningDigest {
  constructor(private readonly hash: Hash = createHash("md5"), public size = 0) {}

  async *watch(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      this.#add(chunk);
      yield chunk;
    }
  }

  /** Takes in the remaining bytes, and gives the result. */
  async end(rest: AsyncIterable<Uint8Array> | Uint8Array[] = []): Promise<Digest> {
    for await (const chunk of rest) this.#add(chunk);
    return { size: this.size, md5: this.hash.digest("hex") };
  }

  copy(): RunningDigest {
    return new RunningDigest(this.hash.copy(), this.size);
  }

  #add(chunk: Uint8Array): void {
    this.hash.update(chunk);
    this.size += chunk.length;
  }
}
