import type { InputFile } from "../formats/input_file.ts";
import { readLines } from "../formats/read_lines.ts";
import { compileGeneModel } from "../genes/compile_gene_model.ts";
import { Genome } from "../genome/genome.ts";
import { checkBuild } from "./check_build.ts";
import { SOURCE_FILES, sourcePath } from "./layout.ts";
import type { SourceAccount, SourceContext } from "./source_context.ts";

/** Both originals stay in the version's folder, so that either can later be replaced alone. */
export function keptOriginal(dir: string, kind: "genes" | "mane", name: string): InputFile {
  return { path: `${dir}/${SOURCE_FILES[kind].at(-1)}`, name };
}

export async function keepMane(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  let records = 0;
  for await (const { lines } of readLines(file)) {
    records += lines.filter((line) => /\tMANE (Select|Plus)/.test(line)).length;
  }
  await Deno.copyFile(file.path, keptOriginal(dir, "mane", file.name).path);
  return { records, release: /(?<=\.v)\d+\.\d+/.exec(file.name)?.[0] };
}

export async function compileGenes(
  genes: InputFile,
  mane: InputFile | undefined,
  { dir, assembly }: SourceContext,
): Promise<SourceAccount> {
  const header = await headerLines(genes);
  const contigs = header.filter((line) => line.startsWith("##sequence-region")).map((line) => {
    const [, name = "", , end] = line.split(/\s+/);
    return { name, length: Number(end) };
  });
  const statements = header.filter((line) => /^#[!#](genome-(build|version)|description)/.test(line));
  checkBuild(genes, assembly, { statements, contigs });

  using genome = Genome.open(sourcePath(dir, "fasta"));
  const { transcripts, warnings } = await compileGeneModel({
    genes,
    mane,
    genome,
    out: sourcePath(dir, "genes"),
  });
  await Deno.copyFile(genes.path, keptOriginal(dir, "genes", genes.name).path);
  const release = /^#!(?:annotation-source|genebuild-last-updated) +(.+)/m.exec(header.join("\n"))?.[1];
  const ensemblRelease = /\.GRCh\d+\.(\d+)\./.exec(genes.name)?.[1];
  return { records: transcripts, release: ensemblRelease ? `Ensembl ${ensemblRelease}` : release, warnings };
}

async function headerLines(file: InputFile): Promise<string[]> {
  for await (const { lines } of readLines(file)) return lines.filter((line) => line.startsWith("#"));
  return [];
}
