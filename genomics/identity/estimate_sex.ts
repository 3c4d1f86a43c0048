import { counted } from "../../contract/format.ts";
import type { SexEstimate } from "../../contract/identity_evidence.ts";
import type { TargetCoverage } from "../../contract/metrics.ts";
import { linkageOf } from "../family/ploidy.ts";
import { median } from "../numbers/median.ts";
import { LOCUS, spread } from "./spread.ts";

export type TargetDepth = Pick<TargetCoverage, "contig" | "start" | "meanCoverage">;

export interface SexEvidence {
  /** The sure SNVs on X, outside the pseudoautosomal regions. */
  sites: { position: number; het: boolean }[];
  coverage?: TargetDepth[];
  assembly: string;
  /** A tumour may lose or double X and Y, so only a second X allele or the presence of Y counts. */
  tumour?: boolean;
}

/** Capture differs from target to target, so X's depth says something only over this many. */
const MIN_X_TARGETS = 10;
const MIN_DEPTH = 10;

export function estimateSex(evidence: SexEvidence): SexEstimate {
  const signs = [fromHeterozygosity(evidence), ...fromDepth(evidence)];
  const telling = signs.filter(({ sex }) => sex);
  const list = (some: SexEstimate[]): string => some.map(({ basis }) => basis).join("; ");
  if (telling.length === 0) return { basis: `Too few sites to tell the sex: ${list(signs)}.` };
  if (telling.every(({ sex }) => sex === telling[0].sex)) {
    return { sex: telling[0].sex, basis: `${list(telling)}.` };
  }
  return {
    mixed: true,
    basis: `The signs of sex disagree: ${list(telling)}. The sample may be contaminated, or be XXY or X0.`,
  };
}

/** The quality warning, if the data speak against the record. */
export function sexWarning(
  name: string,
  recorded: SexEstimate["sex"] | null,
  estimate: SexEstimate,
): string | undefined {
  if (estimate.mixed) return `${name}: ${estimate.basis}`;
  if (!recorded || !estimate.sex || estimate.sex === recorded) return undefined;
  return `${name} is recorded as ${recorded}, but the data look ${estimate.sex}: ${estimate.basis} ` +
    "Check the record, and whether samples were swapped.";
}

function fromHeterozygosity({ sites, tumour }: SexEvidence): SexEstimate {
  if (sites.length === 0) return { basis: "no well-read SNV on X" };
  const hets = sites.filter(({ het }) => het);
  const basis = `${hets.length} of ${counted(sites.length, "SNV")} on X are heterozygous`;
  // In one gene, a paralogue makes a man look heterozygous; and many women are homozygous for a few genes.
  const loci = (some: typeof sites): number => spread(some.map(({ position }) => position), LOCUS);
  if (hets.length >= 5 && hets.length >= 0.3 * sites.length && loci(hets) >= 2) {
    return { sex: "female", basis };
  }
  const isMale = !tumour && sites.length >= 20 && hets.length <= 0.1 * sites.length && loci(sites) >= 8;
  return isMale ? { sex: "male", basis } : { basis };
}

function fromDepth({ coverage = [], assembly, tumour }: SexEvidence): SexEstimate[] {
  const { autosome = [], X = [], Y = [] } = Object.groupBy(
    coverage,
    ({ contig, start }) => linkageOf({ contig, position: start }, assembly),
  );
  const depthOf = (targets: TargetDepth[]): number => median(targets.map(({ meanCoverage }) => meanCoverage));
  if (autosome.length === 0 || depthOf(autosome) < MIN_DEPTH) return [];
  const sign = (
    name: string,
    targets: TargetDepth[],
    judge: (share: number) => SexEstimate["sex"],
  ): SexEstimate[] => {
    if (targets.length === 0) return [];
    const share = depthOf(targets) / depthOf(autosome);
    const basis = `${counted(targets.length, "target")} on ${name} at ${
      Math.round(share * 100)
    }% of the autosomes' depth`;
    return [{ sex: judge(share), basis }];
  };
  const usesX = !tumour && Math.min(X.length, autosome.length) >= MIN_X_TARGETS;
  return [
    ...sign("Y", Y, (share) => share >= 0.12 ? "male" : share < 0.02 && !tumour ? "female" : undefined),
    ...sign(
      "X",
      X,
      (share) =>
        !usesX || share < 0.25 ? undefined : share < 0.6 ? "male" : share > 0.85 ? "female" : undefined,
    ),
  ];
}
