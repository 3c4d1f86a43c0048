import { Buffer } from "node:buffer";
import { jsPDF } from "jspdf";
import { LOGO } from "../../contract/logo.ts";
import { InputError } from "../../genomics/formats/input_error.ts";

const DAMAGED = "The logo is damaged or cut short. Save it again as a PNG or JPEG image.";

/** Decides the type from the bytes, and decodes the image as a report would. */
export default function checkLogoTask({ base64 }: { base64: string }): string {
  const bytes = Buffer.from(base64, "base64");
  const type = imageType(bytes);
  // A PNG is unpacked to be drawn, so its size is read from its header first.
  if (type === "png") checkSides(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  const dataUrl = `data:image/${type};base64,${bytes.toString("base64")}`;
  const { width, height } = draw(dataUrl);
  checkSides(width, height);
  return dataUrl;
}

function imageType(bytes: Buffer): "png" | "jpeg" {
  const start = bytes.toString("hex", 0, 8);
  if (start === "89504e470d0a1a0a") {
    if (bytes.indexOf("IEND", 24) < 0) throw new InputError(DAMAGED);
    return "png";
  }
  if (start.startsWith("ffd8ff")) {
    // The last scan must be followed by the end marker. An embedded thumbnail has one of its own, earlier.
    const lastScan = bytes.lastIndexOf("ffda", undefined, "hex");
    if (lastScan < 0 || bytes.indexOf("ffd9", lastScan, "hex") < 0) throw new InputError(DAMAGED);
    return "jpeg";
  }
  throw new InputError("The logo must be a PNG or JPEG image.");
}

function draw(dataUrl: string): { width: number; height: number } {
  try {
    return new jsPDF().addImage(dataUrl, 0, 0, 10, 10).getImageProperties(dataUrl);
  } catch {
    throw new InputError(DAMAGED);
  }
}

function checkSides(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new InputError(DAMAGED);
  if (Math.max(width, height) > LOGO.maxSide) {
    throw new InputError(
      `The logo is ${width} × ${height} pixels, and the limit is ${LOGO.maxSide} a side. Scale it down.`,
    );
  }
}
