import { type Collection, COLLECTIONS } from "../../contract/collections.ts";
import { Refused } from "../errors.ts";

/** The name to show for an uploaded file: no folders and no control characters, with an allowed extension. */
export function fileLabel(filename: string, collection: Collection): string {
  const label = filename.split(/[\\/]/).at(-1)!.replace(/[\p{Cc}\p{Cf}]/gu, "").trim().normalize("NFC");
  const { extensions, label: title } = COLLECTIONS[collection];
  if (!extensions.some((extension) => label.toLowerCase().endsWith(`.${extension}`))) {
    const allowed = extensions.map((extension) => `.${extension}`).join(", ");
    throw new Refused(
      "invalid",
      `${label || "This file"} does not belong in ${title}, which takes ${allowed}.`,
    );
  }
  if (label.length > 255) {
    throw new Refused("invalid", `${label.slice(0, 40)}… has a name of over 255 characters.`);
  }
  return label;
}
