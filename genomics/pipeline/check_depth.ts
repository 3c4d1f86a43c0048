import { InputError } from "../formats/input_error.ts";
import type { Depths } from "../quality/depth_tally.ts";
import type { AlignmentCounts } from "../quality/measure_alignments.ts";

/** Below these, not even a variant in half of the cells can be told from errors. */
const LEAST_DEPTH = { germline: 4, somatic: 10 };
const LEAST_SHARE = 0.1;

/** Refuses a sample that has too few reads on its targets for any result, with the likeliest cause. */
export function checkDepth(
  sample: string,
  { maxDepth, fraction10x }: Pick<Depths, "maxDepth" | "fraction10x">,
  { aligned, duplicates, onTarget }: AlignmentCounts,
  { type, targets }: { type: "germline" | "somatic"; targets?: string },
): void {
  const place = targets ? `the targets in ${targets}` : "the reference";
  const fault = maxDepth < LEAST_DEPTH[type]
    ? `no base of ${place} is read ${LEAST_DEPTH[type]} times`
    : type === "somatic" && targets && fraction10x < LEAST_SHARE
    ? `only ${Math.floor(1000 * fraction10x) / 10}% of the bases of ${place} are read 10 times`
    : undefined;
  if (!fault) return;
  const advice = duplicates > 0.8 * aligned
    ? "Nearly all reads are duplicates. If they are amplicons, choose an amplicon workflow."
    : onTarget < 0.1 * aligned
    ? "Most reads lie elsewhere. Check that the workflow is that of this library's panel."
    : "Check that the workflow is that of this library's panel, or sequence the sample again.";
  throw new InputError(`${sample} has too few usable reads for a result: ${fault}. ${advice}`);
}
