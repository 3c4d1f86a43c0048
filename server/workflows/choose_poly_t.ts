import { contigKey } from "../../contract/contigs.ts";
import { CFTR_POLY_T } from "../../contract/workflows.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { Target } from "../../genomics/pipeline/targets.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { locatePolyT } from "../../genomics/repeats/locate_poly_t.ts";

/**
 * The tract that a workflow genotypes: the one asked for, none for null, and else CFTR's if it is covered.
 * `regions` are the padded targets; without them the whole reference is covered.
 */
export function choosePolyT(
  reference: Reference,
  regions: Target[] | undefined,
  asked: string | null | undefined,
): { polyT: string | null; warnings: string[] } {
  const covers = ({ contig, start, end }: { contig: string; start: number; end: number }): boolean =>
    regions?.some((region) =>
      contigKey(region.contig) === contigKey(contig) && region.start < start && region.end >= end
    ) ?? true;
  if (asked === undefined && reference.manifest.assembly === CFTR_POLY_T.assembly && covers(CFTR_POLY_T)) {
    return { polyT: cftrPlace(reference), warnings: [] };
  }
  if (!asked) return { polyT: null, warnings: [] };
  const tract = locatePolyT(reference, asked);
  const warning =
    `The PolyT tract ${tract.place} is not within the targets and their padding, so few reads may span it.`;
  return { polyT: tract.place, warnings: covers(tract) ? [] : [warning] };
}

function cftrPlace(reference: Reference): string | null {
  const { contig, start, end } = CFTR_POLY_T;
  try {
    return locatePolyT(reference, `${contig}:${start}-${end}`).place;
  } catch (error) {
    // A reference may hold only part of its assembly.
    if (error instanceof InputError) return null;
    throw error;
  }
}
