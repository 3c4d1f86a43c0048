import { Buffer } from "node:buffer";
import { MAX_SHEET_BYTES, readSampleSheet } from "../../contract/sample_sheet/read_sample_sheet.ts";
import { SheetError } from "../../contract/sample_sheet/sheet_tables.ts";
import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { readBytes } from "../formats/read_bytes.ts";
import type { Contents } from "./file_report.ts";

export async function inspectSampleSheet(file: InputFile): Promise<Contents> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(file)) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_SHEET_BYTES) break;
  }
  try {
    const { version, samples, warnings } = readSampleSheet(file.name, Buffer.concat(chunks));
    const lines = samples.map(({ id, name, projects, lanes }) =>
      [
        `Sample ${id}`,
        name && name !== id && `named ${name}`,
        projects.length > 0 && `project ${projects.join(" and ")}`,
        lanes.length > 0 && `${lanes.length > 1 ? "lanes" : "lane"} ${lanes.join(" ")}`,
      ].filter(Boolean).join(", ")
    );
    return {
      summary: [`Version ${version}, ${formatCount(samples.length, "sample")}`, ...lines],
      facts: { version, samples },
      warnings,
    };
  } catch (error) {
    throw error instanceof SheetError ? new InputError(error.message) : error;
  }
}
