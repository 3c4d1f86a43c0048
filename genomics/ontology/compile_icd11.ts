import { rm } from "node:fs/promises";
import { unzipSync } from "fflate";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import type { SourceAccount, SourceContext } from "../reference/source_context.ts";
import { writeSourceMap } from "../reference/source_map.ts";
import { openTable } from "../reference/table.ts";

const MAX_UNZIPPED_BYTES = 512 * 1024 * 1024;

/** Reads WHO's simple tabulation, as text or in the zip that it is published in. */
export async function compileIcd11(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const unzipped = `${dir}/icd11.unzipped`;
  const { at, preamble, rows } = await openTable(
    await isZip(file) ? await unzipTable(file, unzipped) : file,
    {
      what: "WHO's simple tabulation of ICD-11",
      quoted: true,
      columns: { code: ["Code"], title: ["Title", "TitleEN"] },
    },
  );
  const titles = new Map<string, string>();
  for await (const batch of rows) {
    for (const row of batch) {
      // Chapters and blocks have no code, and dashes before a title show its depth.
      const code = row.text(at.code);
      if (code === undefined) continue;
      if (!/^[0-9A-Z]+(\.[0-9A-Z]+)?$/.test(code)) throw row.error(`${quote(code)} is not an ICD-11 code.`);
      titles.set(code, row.required(at.title).replace(/^(- )+/, ""));
    }
  }
  await rm(unzipped, { force: true });
  await writeSourceMap(dir, "icd11", titles);
  return { records: titles.size, release: /Version:\s*(.+?)( - |\t|$)/.exec(preamble.at(-1)!)?.[1] };
}

async function isZip(file: InputFile): Promise<boolean> {
  using handle = await Deno.open(file.path);
  const magic = new Uint8Array(4);
  await handle.read(magic);
  return magic.toHex() === "504b0304";
}

/** The zip also holds a readme and a spreadsheet. The table is its largest text file. */
async function unzipTable(file: InputFile, path: string): Promise<InputFile> {
  const zip = await Deno.readFile(file.path);
  let texts: [name: string, bytes: Uint8Array][];
  try {
    texts = Object.entries(unzipSync(zip, {
      filter: ({ name, originalSize }) => /\.txt$/i.test(name) && originalSize <= MAX_UNZIPPED_BYTES,
    }));
  } catch {
    throw new InputError(`${file.name} is a damaged or truncated zip. Download the file again.`);
  }
  if (texts.length === 0) {
    throw new InputError(`${file.name} holds no .txt file. Use WHO's simple tabulation.`);
  }
  const [name, bytes] = texts.reduce((largest, next) => next[1].length > largest[1].length ? next : largest);
  await Deno.writeFile(path, bytes);
  return { path, name: `${name} in ${file.name}` };
}
