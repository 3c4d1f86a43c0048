import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";

/** The digest of the files' bytes, one after the other, in hexadecimal. */
export async function fileDigest(algorithm: "md5" | "sha256", paths: string[]): Promise<string> {
  const hash = createHash(algorithm);
  for (const path of paths) {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  }
  return hash.digest("hex");
}
