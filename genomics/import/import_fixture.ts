import assert from "node:assert/strict";
import type { AnnotatedCall, ImportAccount } from "../../contract/calls.ts";
import type { TempDir } from "../../tests/support/temp_dir.ts";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { buildReference } from "../reference/build_reference.ts";
import type { Reference } from "../reference/open_reference.ts";
import { importCalls } from "./import_calls.ts";

export interface Imported {
  calls: AnnotatedCall[];
  account: ImportAccount;
  batchSizes: number[];
}

/** For tests: a reference of the given sequences. */
export function referenceOf(
  dir: TempDir,
  sequences: Record<string, string>,
  { assembly, gff3 }: { assembly?: string; gff3?: string } = {},
): Promise<Reference> {
  const text = Object.entries(sequences).map(([name, bases]) => `>${name}\n${bases}\n`).join("");
  const fasta = inputFile(dir.write("genome.fa", text));
  const genes = gff3 ? inputFile(dir.write("genes.gff3", gff3)) : undefined;
  return buildReference({ out: Deno.makeTempDirSync({ dir: dir.path }), fasta, genes, assembly });
}

/** For tests: imports a file, and asserts that the account adds up and that no allele came twice. */
export async function importAll(
  vcf: InputFile,
  reference: Reference,
  sampleColumn?: string,
): Promise<Imported> {
  const batches: AnnotatedCall[][] = [];
  const onBatch = (batch: AnnotatedCall[]): Promise<void> => {
    // A copy, so that a flag set after its call was handed over would show as missing.
    batches.push(batch.map((call) => ({ ...call })));
    return Promise.resolve();
  };
  const account = await importCalls({ vcf, reference, sampleColumn, onBatch });
  const calls = batches.flat();
  assert.equal(account.calls, calls.length);
  assert.equal(new Set(calls.map(spell)).size, calls.length);
  assert.equal(account.setAside.reduce((sum, { count }) => sum + count, account.calls), account.alleles);
  return { calls, account, batchSizes: batches.map((batch) => batch.length) };
}

export function spell({ allele }: Pick<AnnotatedCall, "allele">): string {
  return `${allele.contig}:${allele.position} ${allele.ref}>${allele.alt}`;
}
