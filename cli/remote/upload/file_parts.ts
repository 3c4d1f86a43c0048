import { createReadStream, type ReadStream } from "node:fs";
import type { UploadOptions } from "../../../client/upload_file.ts";

/** The library reads 64 kB at a time, which takes twice the processor time. */
const READ_BYTES = 1024 * 1024;

/** How the upload reads the parts of a file of this size. */
export function fileParts(size: number): UploadOptions["fileReader"] {
  return {
    openFile: (whole: ReadStream) =>
      Promise.resolve({
        size,
        slice(start, end) {
          const part = createReadStream(whole.path, { start, end: end - 1, highWaterMark: READ_BYTES });
          const value = Object.assign(part, { size: Math.min(end, size) - start });
          return Promise.resolve({ value, done: end >= size });
        },
        close: () => void whole.destroy(),
      }),
  };
}
