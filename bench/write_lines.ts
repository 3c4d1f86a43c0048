import { closeSync, openSync, writeFileSync } from "node:fs";

export function writeLines(path: string, lines: Iterable<string>): void {
  const file = openSync(path, "w");
  let text = "";
  for (const line of lines) {
    text += line + "\n";
    if (text.length < 1 << 20) continue;
    writeFileSync(file, text);
    text = "";
  }
  writeFileSync(file, text);
  closeSync(file);
}
