import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { jsPDF } from "jspdf";

/** A small picture as `png` or `jpeg`, `width` pixels wide, made by poppler. */
export function logoImage(type, width = 120) {
  const pdf = Buffer.from(new jsPDF().circle(100, 150, 80, "F").output("arraybuffer"));
  const size = ["-scale-to-x", String(width), "-scale-to-y", "40"];
  return execFileSync("pdftoppm", [`-${type}`, ...size, "-singlefile", "-"], { input: pdf });
}

export function dataUrl(bytes, type = "png") {
  return `data:image/${type};base64,${Buffer.from(bytes).toString("base64")}`;
}
