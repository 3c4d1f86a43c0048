import { formatCount } from "../formats/format_count.ts";
import type { CalledSample } from "./call_cnvs.ts";
import type { MeasuredCnv } from "./describe_cnv.ts";
import type { Segment } from "./segment.ts";

/** Odds of less than 10,000 to 1 are within reach of noise somewhere on a panel. */
const WEAK_BAYES_FACTOR = 4;
/** How far from a whole number of copies a ratio may lie without a note. */
const COPY_TOLERANCE = 0.35;

/** A sample's segments as CNVs, with what a reviewer should bear in mind about each. */
export function measureSegments(
  sample: CalledSample,
  all: CalledSample[],
  isSomatic: boolean,
): MeasuredCnv[] {
  const others = all.filter((other) => other !== sample);
  return sample.segments.map((segment) => {
    const { kind, members, bayesFactor } = segment;
    const [{ bin, normalCopies }] = members;
    const observed = members.reduce((sum, { observed }) => sum + observed, 0);
    const expected = members.reduce((sum, { referenceReads, odds }) => sum + referenceReads * odds, 0);
    const copies = normalCopies * observed / expected;
    const copyNumber = kind === "deletion"
      ? Math.min(normalCopies - 1, Math.round(copies))
      : Math.max(normalCopies + 1, Math.round(copies));
    const count = (wanted: boolean): number =>
      others.filter(({ segments }) =>
        segments.some((other) => (other.kind === kind) === wanted && covers(other, segment))
      )
        .length;
    const [alike, opposite] = [count(true), count(false)];
    const notes = [
      alike > 0 &&
      `Also in ${alike} of the ${others.length} other samples: a common or family variant, or an artefact.`,
      opposite > 0 &&
      `The opposite change is in ${
        formatCount(opposite, "other sample")
      }, so the normal level here is uncertain.`,
      members.length === 1 &&
      (kind === "deletion"
        ? "One target only. A target that fails to be captured or amplified looks the same."
        : "One target only."),
      bayesFactor < WEAK_BAYES_FACTOR && "The evidence is weak.",
      !isSomatic && copyNumber <= 3 && Math.abs(copies - copyNumber) > COPY_TOLERANCE &&
      "The ratio lies between whole copy numbers: it may be mosaic, or noise.",
    ];
    return {
      cnvKind: kind,
      contig: bin.contig,
      start: bin.start + 1,
      end: members.reduce((end, { bin }) => Math.max(end, bin.end), 0),
      // A tumour's depends on its purity and ploidy.
      copyNumber: isSomatic ? null : copyNumber,
      normalCopyNumber: normalCopies,
      readRatio: Number((observed / expected).toFixed(3)),
      readsObserved: observed,
      readsExpected: Math.round(expected),
      binCount: members.length,
      targetNames: [...new Set([bin.name, members.at(-1)!.bin.name])].filter(Boolean).join(" to ") ||
        undefined,
      bayesFactor: Number(bayesFactor.toFixed(1)),
      source: "read_depth",
      notes: notes.filter((note) => note !== false),
    };
  });
}

/** `other` holds at least half of the stretch of `segment`. */
function covers({ members: other }: Segment, { members: own }: Segment): boolean {
  const first = own[0].index;
  const last = own[own.length - 1].index;
  const shared = Math.min(other[other.length - 1].index, last) - Math.max(other[0].index, first) + 1;
  return 2 * shared >= last - first + 1;
}
