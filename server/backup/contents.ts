import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CONTENTS, Entry } from "./manifest.ts";

export async function* readContents(backup: string): AsyncGenerator<Entry> {
  const input = createReadStream(join(backup, CONTENTS));
  try {
    for await (const line of createInterface({ input })) {
      const entry = Entry.safeParse(JSON.parse(line));
      if (!entry.success) {
        throw new Error(`${CONTENTS} in ${backup} has a line that names no file of a backup.`);
      }
      yield entry.data;
    }
  } finally {
    input.destroy();
  }
}
