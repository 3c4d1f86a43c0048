import { Refused } from "../errors.ts";

/** Holds what arrived to the MD5 that its sender gave, if any. */
export function checkMd5(sent: { filename: string; md5?: string }, arrived: { md5: string }): void {
  if (sent.md5 && sent.md5 !== arrived.md5) {
    throw new Refused(
      "invalid",
      `${sent.filename} was damaged on its way: its MD5 differs. Upload it again.`,
    );
  }
}
