import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { assemblyNamed, assemblyOfContigs } from "../formats/vcf/assemblies.ts";

export interface BuildClues {
  /** Header lines that may name a build. */
  statements?: string[];
  contigs?: { name: string; length?: number }[];
}

/**
 * Refuses a file whose contig lengths, or else whose header, show another human build. A reference of an
 * assembly of its own has only the REF bases to go by.
 */
export function checkBuild(
  file: InputFile,
  assembly: string,
  { statements = [], contigs = [] }: BuildClues,
): void {
  const ours = assemblyNamed(assembly);
  if (!ours) return;
  const byLengths = assemblyOfContigs(contigs);
  // A lifted file may name both builds.
  if (!byLengths && statements.some((line) => ours.aliases.test(line))) return;
  const theirs = byLengths ?? assemblyNamed(statements.join("\n"));
  if (!theirs || theirs === ours) return;
  throw new InputError(
    `${file.name} seems to be on ${theirs.name}, by its ${
      byLengths ? "contig lengths" : "header"
    }, but the ` +
      `reference is ${assembly}. Use the ${assembly} file, or build another reference with --assembly ${theirs.name}.`,
  );
}

export function wrongBasesError(
  file: InputFile,
  assembly: string,
  wrong: number,
  compared: number,
): InputError {
  const ours = assemblyNamed(assembly)?.name;
  const guess = ours ? `, most likely ${ours === "GRCh38" ? "GRCh37" : "GRCh38"}` : "";
  return new InputError(
    `${file.name} seems to be on another build${guess}: ${wrong} of ${compared} REF alleles differ from the ` +
      `genome. Use the ${assembly} file.`,
  );
}
