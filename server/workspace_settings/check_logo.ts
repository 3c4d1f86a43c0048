import { Buffer } from "node:buffer";
import { LOGO } from "../../contract/logo.ts";
import { Refused } from "../errors.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";

/** The logo as a data URL of its true type, once a PDF has been drawn with it: no sign-out may fail on a logo. */
export async function checkLogo(dataUrl: string): Promise<string> {
  const base64 = /^data:[\w/+.-]*;base64,([A-Za-z0-9+/]+={0,2})$/.exec(dataUrl)?.[1];
  if (!base64) throw new Refused("invalid", "The logo must be sent as a base64 data URL.");
  const size = Buffer.byteLength(base64, "base64");
  if (size > LOGO.maxBytes) {
    throw new Refused(
      "too_large",
      `The logo has ${Math.ceil(size / 1000)} kB, and the limit is ${
        LOGO.maxBytes / 1000
      } kB. Scale it down.`,
    );
  }
  try {
    return await runTask("check_logo", { base64 });
  } catch (error) {
    throw error instanceof TaskFailure ? new Refused("invalid", error.message) : error;
  }
}
