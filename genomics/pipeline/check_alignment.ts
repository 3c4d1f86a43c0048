import { formatCount } from "../formats/format_count.ts";
import { InputError } from "../formats/input_error.ts";
import type { AlignmentCounts } from "../quality/measure_alignments.ts";

// Repeats let some reads of almost any sample align to almost any genome.
const HARDLY = 0.1;
const POORLY = 0.5;

/** Refuses a sample whose calls would be empty for a reason other than health, and warns of one near that. */
export function checkAlignment(
  sample: string,
  { reads, aligned, onTarget }: AlignmentCounts,
  { assembly, targets }: { assembly: string; targets?: string },
): string[] {
  if (reads === 0) {
    throw new InputError(
      `No read of ${sample} is left after trimming: all are too short or of too low quality. Check the run.`,
    );
  }
  const share = `Only ${Math.floor(1000 * aligned / reads) / 10}% of the reads of ${sample} align to the ` +
    `reference (${assembly}). Check that the sample and the reference are of the same genome.`;
  if (aligned < HARDLY * reads) throw new InputError(`${share} 16S reads need a microbiome workflow.`);
  if (onTarget === 0) {
    throw new InputError(
      `No read of ${sample} lies on the targets in ${targets}, though ${formatCount(aligned)} align ` +
        "elsewhere. Check that the targets are those of this panel and this genome build.",
    );
  }
  return aligned < POORLY * reads ? [share] : [];
}
