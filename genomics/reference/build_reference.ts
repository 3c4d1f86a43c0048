import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import type { InputFile } from "../formats/input_file.ts";
import { CURRENT_FILE, MANIFEST_FILE, VERSIONS_DIR } from "./layout.ts";
import { lockFolder } from "./lock_folder.ts";
import { openReference, type Reference } from "./open_reference.ts";
import { stagingFolder } from "./staging_folder.ts";
import { writeGenome } from "./write_genome.ts";

export interface BuildOptions {
  out: string;
  fasta?: InputFile;
  genes?: InputFile;
  mane?: InputFile;
  clinvar?: InputFile;
  gnomad?: InputFile[];
  dbsnp?: InputFile;
  dbnsfp?: InputFile[];
  cosmic?: InputFile;
  hpo?: InputFile | InputFile[];
  hpoGenes?: InputFile;
  hpoAnnotations?: InputFile;
  icd11?: InputFile;
  constraint?: InputFile;
  dosage?: InputFile;
  validity?: InputFile;
  cytobands?: InputFile;
  assembly?: string;
  synthetic?: boolean;
  onProgress?: (message: string) => void;
}

export async function buildReference(options: BuildOptions): Promise<Reference> {
  const { out, fasta } = options;
  await Deno.mkdir(`${out}/${VERSIONS_DIR}`, { recursive: true });
  using _lock = await lockFolder(out);
  await using staging = await stagingFolder(out);
  const contigs = fasta ? await writeGenome(fasta, staging.path) : [];
  const digest = createHash("sha256").update(JSON.stringify(contigs)).digest("hex");
  const version = digest.slice(0, 12);
  const manifest = {
    format: 1,
    version,
    assembly: options.assembly ?? "GRCh38",
    synthetic: options.synthetic ?? false,
    contigs: contigs.map(({ name, length }) => ({ name, length })),
    sources: fasta ? { fasta: { file: fasta.name, records: contigs.length, digest } } : {},
  };
  await Deno.writeTextFile(`${staging.path}/${MANIFEST_FILE}`, JSON.stringify(manifest, null, 2));
  const dir = `${out}/${VERSIONS_DIR}/${version}`;
  if (!existsSync(dir)) await Deno.rename(staging.path, dir);
  await Deno.writeTextFile(`${out}/${CURRENT_FILE}.next`, `${version}\n`);
  await Deno.rename(`${out}/${CURRENT_FILE}.next`, `${out}/${CURRENT_FILE}`);
  return await openReference(dir);
}
