import { toWire } from "../../../contract/wire_names.ts";

export async function* writeJsonLines(batches: AsyncIterable<object[]>): AsyncIterable<string> {
  for await (const rows of batches) yield rows.map((row) => `${JSON.stringify(toWire(row))}\n`).join("");
}
