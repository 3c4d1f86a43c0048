import { MAX_LIST_BYTES, tooLargeList } from "../../../contract/lists.ts";
import { InputError } from "../input_error.ts";
import type { InputFile } from "../input_file.ts";
import { readBytes } from "../read_bytes.ts";
import { decodeList } from "./decode_list.ts";
import { type IsHeading, readDelimited } from "./read_delimited.ts";
import { readXlsx } from "./read_xlsx.ts";
import type { Sheet } from "./table.ts";

const ZIP = "504b0304";
const OLD_WORKBOOK = "d0cf11e0";
const OTHER_FORMATS: Record<string, string> = {
  [OLD_WORKBOOK]:
    "is an old Excel workbook (.xls), or has a password. Save it as XLSX without one, or as CSV.",
  "1f8b": "is compressed. Unpack it first.",
  "255044462d": "is a PDF. Save the list as XLSX or CSV.",
};

/**
 * The sheets of a workbook that hold something, or a text file as one sheet. The bytes decide, never the name.
 * `isHeading` helps to find a text file's delimiter.
 */
export function readTable(bytes: Uint8Array, fileName: string, isHeading: IsHeading): Sheet[] {
  if (bytes.length > MAX_LIST_BYTES) throw new InputError(tooLargeList(fileName));
  const start = bytes.subarray(0, 8).toHex();
  const other = Object.keys(OTHER_FORMATS).find((magic) => start.startsWith(magic));
  if (other) throw new InputError(`${fileName} ${OTHER_FORMATS[other]}`);
  const sheets = start.startsWith(ZIP) ? readXlsx(bytes, fileName) : [readText(bytes, fileName, isHeading)];
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new InputError(`${fileName} is empty. Fill it in, or copy it again.`);
  return filled;
}

function readText(bytes: Uint8Array, fileName: string, isHeading: IsHeading): Sheet {
  const { text, warnings } = decodeList(bytes, fileName);
  if (/^<(\?xml|!doctype|html|table)/i.test(text.trimStart())) {
    throw new InputError(
      `${fileName} is a web page or XML. Open it in a spreadsheet and save it as XLSX or CSV.`,
    );
  }
  return { rows: readDelimited(text, fileName, isHeading), warnings };
}

/** A file's bytes for `readTable`. Reading stops once they are over the limit. */
export async function loadTable(file: InputFile): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (
    const chunk of await isWorkbook(file) ? (await Deno.open(file.path)).readable : readBytes(file)
  ) {
    if ((size += chunk.length) > MAX_LIST_BYTES) throw new InputError(tooLargeList(file.name));
    chunks.push(chunk);
  }
  return await new Blob(chunks as BlobPart[]).bytes();
}

/** A file that cannot be opened is left to `readBytes`, which says why. */
export async function isWorkbook({ path }: InputFile): Promise<boolean> {
  try {
    using handle = await Deno.open(path);
    const start = new Uint8Array(4);
    await handle.read(start);
    return [ZIP, OLD_WORKBOOK].includes(start.toHex());
  } catch {
    return false;
  }
}
