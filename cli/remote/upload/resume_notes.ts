import { createHash } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { UploadOptions } from "../../../client/upload_file.ts";
import { writePrivately } from "../saved_login.ts";

/**
 * Remembers the address of each unfinished upload, a file each. The library's own store is one file under a lock,
 * which a killed command leaves held.
 */
export function resumeNotes(folder: string): UploadOptions["urlStorage"] {
  const pathOf = (fingerprint: string): string =>
    join(folder, `${createHash("sha256").update(fingerprint).digest("hex")}.json`);
  return {
    findAllUploads: () => Promise.resolve([]),
    findUploadsByFingerprint: (fingerprint) =>
      readFile(pathOf(fingerprint), "utf8").then((text) => [JSON.parse(text)]).catch(() => []),
    async addUpload(fingerprint, upload) {
      const urlStorageKey = pathOf(fingerprint);
      // Without a home to write in, as in many containers, the upload still works; it only cannot be resumed.
      await writePrivately(urlStorageKey, { ...upload, urlStorageKey }).catch(() => {});
      return urlStorageKey;
    },
    removeUpload: (path) => rm(path, { force: true }).catch(() => {}),
  };
}
