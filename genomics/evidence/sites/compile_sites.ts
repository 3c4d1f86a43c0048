import { contigKey } from "../../../contract/contigs.ts";
import type { Allele } from "../../../contract/effects.ts";
import type { SourceKind } from "../../../contract/reference.ts";
import type { InputFile } from "../../formats/input_file.ts";
import { Genome } from "../../genome/genome.ts";
import { sourcePath } from "../../reference/layout.ts";
import type { SourceAccount, SourceContext } from "../../reference/source_context.ts";
import { AllelePlacer } from "./allele_placer.ts";
import { SiteWriter } from "./site_writer.ts";
import { sortLines } from "./sort_lines.ts";

/** One allele as its source spells it, or the reason why a record gives none. */
export type SourceAllele = (Allele & { payload: string }) | { setAside: string };

export interface SiteSource {
  alleles: AsyncIterable<SourceAllele[]>;
  release?: string;
  /** Complete once the alleles have been read. */
  warnings?: string[];
}

export type SiteReader = (file: InputFile, assembly: string) => SiteSource | Promise<SiteSource>;

const POSITION_DIGITS = 10;
const PROGRESS_EVERY = 5_000_000;

/** Reduces the files of one source, in any order and contig spelling, to a site table. */
export async function compileSites(
  kind: SourceKind,
  files: InputFile[],
  read: SiteReader,
  { dir, assembly, onProgress }: SourceContext,
): Promise<SourceAccount> {
  using genome = Genome.open(sourcePath(dir, "fasta"));
  // Every header is read first, so that a wrong last file is not found hours later.
  const sources: SiteSource[] = [];
  for (const file of files) sources.push(await read(file, assembly));
  const setAside = new Map<string, number>();

  async function* sortable(): AsyncGenerator<string[]> {
    for (const [index, file] of files.entries()) {
      const placer = new AllelePlacer(file, genome, assembly);
      let count = 0;
      for await (const batch of sources[index].alleles) {
        const lines: string[] = [];
        for (const source of batch) {
          const placed = "setAside" in source ? source : placer.place(source);
          if ("setAside" in placed) setAside.set(placed.setAside, (setAside.get(placed.setAside) ?? 0) + 1);
          else lines.push(sortableLine(placed));
          if (++count % PROGRESS_EVERY === 0) onProgress(`${file.name}: ${count / 1e6} million alleles read`);
        }
        yield lines;
      }
      placer.checkBuild();
    }
  }

  const records = await writeSites(sortLines(sortable(), dir), sourcePath(dir, kind));
  return {
    records,
    release: [...new Set(sources.flatMap((source) => source.release ?? []))].join(", ") || undefined,
    setAside: [...setAside].map(([reason, count]) => ({ reason, count })),
    warnings: sources.flatMap((source) => source.warnings ?? []),
  };
}

/** Padding the position lets `sort` compare whole lines as bytes, its fastest way. */
function sortableLine({ contig, position, ref, alt, payload }: Allele & { payload: string }): string {
  return `${contig}\t${String(position).padStart(POSITION_DIGITS, "0")}\t${ref}\t${alt}\t${payload}`;
}

async function writeSites(sorted: AsyncIterable<string[]>, path: string): Promise<number> {
  using writer = new SiteWriter(path);
  let records = 0;
  let prefix = "\t";
  let key = "";
  for await (const lines of sorted) {
    for (const line of lines) {
      if (!line.startsWith(prefix)) {
        prefix = line.slice(0, line.indexOf("\t") + 1);
        key = contigKey(prefix.slice(0, -1));
      }
      const positionEnd = prefix.length + POSITION_DIGITS;
      writer.add(key, Number(line.slice(prefix.length, positionEnd)), line.slice(positionEnd + 1));
    }
    records += lines.length;
  }
  writer.finish();
  return records;
}
