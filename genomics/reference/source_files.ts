import { REFERENCE_KINDS, type ReferenceKind, SOURCE_LABELS } from "../../contract/reference.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { detectCompression } from "../formats/read_bytes.ts";
import { hpoFileKind } from "../ontology/hpo_file_kind.ts";

/**
 * The files to build from. `gnomad` and `dbnsfp` take any number. `hpo` takes any of HPO's three files, and
 * tells them apart by their content.
 */
export type SourceOptions = Partial<Record<ReferenceKind, InputFile | InputFile[]>>;

export type SourceFiles = Map<ReferenceKind, InputFile[]>;

/** Sorts the given files by source, and refuses one that is missing or cut short before any work is done. */
export async function sourceFiles(options: SourceOptions): Promise<SourceFiles> {
  const given: SourceFiles = new Map();
  for (const option of REFERENCE_KINDS) {
    for (const file of [options[option] ?? []].flat()) {
      // ICD-11 comes as a zip, which every other reader refuses.
      if (option !== "icd11" || !await isFile(file)) await detectCompression(file);
      const kind = option === "hpo" ? await hpoFileKind(file) : option;
      const earlier = given.get(kind) ?? [];
      if (earlier.length > 0 && kind !== "gnomad" && kind !== "dbnsfp") {
        throw new InputError(
          `${earlier[0].name} and ${file.name} both give ${SOURCE_LABELS[kind]}. Give one of them.`,
        );
      }
      given.set(kind, [...earlier, file]);
    }
  }
  return given;
}

export function flagOf(kind: ReferenceKind): string {
  return `--${kind.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

function isFile({ path }: InputFile): Promise<boolean> {
  return Deno.stat(path).then((stat) => stat.isFile, () => false);
}
