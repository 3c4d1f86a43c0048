import { type Collection, wrongExtension } from "../../contract/collections.ts";
import { Refused } from "../errors.ts";

/** The name to show for an uploaded file: no folders and no control characters, with an allowed extension. */
export function fileLabel(filename: string, collection: Collection): string {
  const label = filename.split(/[\\/]/).at(-1)!.replace(/[\p{Cc}\p{Cf}]/gu, "").trim().normalize("NFC");
  if (label.length > 255) {
    throw new Refused("invalid", `${label.slice(0, 40)}… has a name of over 255 characters.`);
  }
  const wrong = wrongExtension(label, collection);
  if (wrong) throw new Refused("invalid", wrong);
  return label;
}
