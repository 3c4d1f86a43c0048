import {
  altFraction,
  isSure,
  type MemberGenotype,
  type PairVerdict,
} from "../../contract/family_genotypes.ts";
import { binomialTail } from "../numbers/binomial_tail.ts";

/** An inherited allele has at least this share of the reads on average, a long indel included. */
const INHERITED = 0.4;
const LEAST_GERMLINE = 0.25;
const LEAST_READS = 4;
const NOISE = 0.005;
/** The share of tumour cells that a normal may hold. */
const TUMOUR_IN_NORMAL = 0.1;
const BY_CHANCE = 0.01;

/** Whether one of a tumour's calls is its own, by the reads of the normal. */
export function pairVerdict(tumour: MemberGenotype, normal: MemberGenotype): PairVerdict {
  const { depth, altDepth } = normal;
  if (depth === undefined || altDepth === undefined) {
    if (!isSure(normal) || normal.call === "absent") return "notCovered";
    return normal.call === "ref" ? "somatic" : "germline";
  }
  const alt = Math.min(altDepth, depth);
  const fraction = altFraction(tumour) ?? 0.5;
  const tolerated = NOISE + TUMOUR_IN_NORMAL * fraction;
  const isStray = binomialTail(alt, depth, tolerated) >= BY_CHANCE;
  if (!isStray && alt >= LEAST_READS && alt >= LEAST_GERMLINE * depth) return "germline";
  const couldBeInherited = binomialTail(depth - alt, depth, 1 - INHERITED) >= BY_CHANCE;
  if (couldBeInherited) return "notCovered";
  const isAsCommon = alt >= 2 && alt / depth >= fraction / 2;
  return isStray && !isAsCommon ? "somatic" : "inNormal";
}
