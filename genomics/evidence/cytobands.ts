import { contigKey } from "../../contract/contigs.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { checkBuild } from "../reference/check_build.ts";
import type { Reference } from "../reference/open_reference.ts";
import { readPlainRows } from "../reference/read_rows.ts";
import type { SourceAccount, SourceContext } from "../reference/source_context.ts";
import { readSourceMap, writeSourceMap } from "../reference/source_map.ts";

/** 1-based and inclusive. */
export interface Cytoband {
  start: number;
  end: number;
  /** As `17q21.31`. */
  name: string;
  /** As `gpos50` or `acen`. */
  stain: string;
}

export class Cytobands {
  readonly #bands: Map<string, Cytoband[]>;

  /** Nothing where cytobands are not installed. */
  static async open(reference: Reference): Promise<Cytobands | undefined> {
    const bands = await readSourceMap<Cytoband[]>(reference, "cytobands");
    return bands && new Cytobands(bands);
  }

  private constructor(bands: Map<string, Cytoband[]>) {
    this.#bands = bands;
  }

  /** The bands that touch a range, 1-based and inclusive, in order. */
  overlapping(contig: string, start: number, end: number): Cytoband[] {
    return this.#bands.get(contigKey(contig))?.filter((band) => band.start <= end && band.end >= start) ?? [];
  }
}

/** Reads UCSC's `cytoBand` table. */
export async function compileCytobands(
  file: InputFile,
  { dir, assembly }: SourceContext,
): Promise<SourceAccount> {
  const contigs = new Map<string, Cytoband[]>();
  let unnamed = 0;
  for await (const rows of readPlainRows(file)) {
    for (const { line, cells } of rows) {
      if (cells[0].startsWith("#") || cells.join("").trim() === "") continue;
      const [contig, start, end, band, stain = ""] = cells;
      if (band === undefined || !/^\d+$/.test(start) || !/^\d+$/.test(end) || Number(start) >= Number(end)) {
        throw InputError.at(
          file.name,
          line,
          "expected a contig, start, end and band. Is this UCSC's cytoBand table?",
        );
      }
      if (band === "") {
        unnamed++;
        continue;
      }
      const key = contigKey(contig);
      if (!contigs.has(key)) contigs.set(key, []);
      contigs.get(key)!.push({ start: Number(start) + 1, end: Number(end), name: key + band, stain });
    }
  }
  if (contigs.size === 0) throw new InputError(`${file.name} holds no bands. Download the file again.`);
  for (const bands of contigs.values()) bands.sort((a, b) => a.start - b.start);
  checkBuild(file, assembly, {
    contigs: [...contigs].map(([name, bands]) => ({ name, length: bands.at(-1)!.end })),
  });
  await writeSourceMap(dir, "cytobands", contigs);
  return {
    records: [...contigs.values()].flat().length,
    setAside: [{ reason: "contigs without bands", count: unnamed }],
  };
}
