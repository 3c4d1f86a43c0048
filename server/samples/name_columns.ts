import { columnSampleName, namesOnlyRole } from "../../contract/vcf_columns.ts";
import { Refused } from "../errors.ts";

export interface NamedSample {
  name: string;
  hasInputs: boolean;
}

/**
 * The names of the samples for a VCF's columns. If one is taken, all get the file's name in front, so that a pair or
 * a family stays recognisable. A sample without inputs is not in the way: the column becomes its input.
 */
export function nameColumns(
  file: { name: string; stem: string; prefixed: boolean },
  columns: string[],
  samples: NamedSample[],
): string[] {
  const taken = new Set(
    samples.filter(({ name, hasInputs }) => hasInputs || namesOnlyRole(name)).map(({ name }) => name),
  );
  const plain = columns.map((column) => columnSampleName(column));
  if (!file.prefixed && !plain.some((name) => taken.has(name))) return plain;
  const prefixed = columns.map((column) => columnSampleName(column, file.stem));
  const clash = prefixed.findIndex((name) => taken.has(name));
  if (clash < 0) return prefixed;
  throw new Refused(
    "conflict",
    `Column ${columns[clash]} of ${file.name} would be sample ${prefixed[clash]}, which this project ` +
      "already has. Nothing was added. Rename the file or that sample.",
  );
}
