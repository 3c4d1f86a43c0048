import { type CriterionCode, isBenign, type Strength } from "./acmg_criteria.ts";

/** A criterion is met where it has a strength. */
export interface Weighed {
  code: CriterionCode;
  strength?: Strength | null;
}

export interface Verdict {
  /** 1 benign to 5 pathogenic. */
  class: number;
  points: number;
  /** Why the class is not simply that of all points added up. */
  cautions: Caution[];
}

export const CAUTIONS = {
  standAlone: "BA1 stands alone: the variant is benign whatever the points.",
  lossOfFunction:
    "PVS1 takes no PP3 or PM4 on top, since they describe the same damage. The stronger side counts.",
  hotSpot: "PP3 and PM1 overlap, so together they count as no more than strong.",
  loneBenign: "One supporting benign criterion alone leaves a variant uncertain.",
} as const;
export type Caution = keyof typeof CAUTIONS;

const POINTS: Record<Strength, number> = {
  supporting: 1,
  moderate: 2,
  strong: 4,
  very_strong: 8,
  stand_alone: 8,
};

/** The fewest points of classes 2 to 5. */
export const CLASS_FLOORS = [-6, 0, 6, 10];

/** Negative for a benign criterion, 0 for one that is not met. */
export function pointsOf({ code, strength }: Weighed): number {
  return strength ? POINTS[strength] * (isBenign(code) ? -1 : 1) : 0;
}

export function classOfPoints(points: number): number {
  return 2 + CLASS_FLOORS.findLastIndex((floor) => points >= floor);
}

/** Every point counts, and BA1 stands alone. */
export function combinePlainly(criteria: Weighed[]): Verdict {
  const points = criteria.reduce((sum, criterion) => sum + pointsOf(criterion), 0);
  return criteria.some(({ strength }) => strength === "stand_alone")
    ? { class: 1, points, cautions: ["standAlone"] }
    : { class: classOfPoints(points), points, cautions: [] };
}

/** By points, with ClinGen's cautions against counting one fact twice. */
export function combine(criteria: Weighed[]): Verdict {
  const plain = combinePlainly(criteria);
  const { cautions } = plain;
  const points = plain.points - overlap(criteria, cautions);
  if (cautions.includes("standAlone")) return { class: 1, points, cautions };
  const isLoneBenign = points === -1 && criteria.every((one) => pointsOf(one) <= 0);
  if (isLoneBenign) cautions.push("loneBenign");
  return { class: isLoneBenign ? 3 : classOfPoints(points), points, cautions };
}

/** The points that would count twice. The stronger reading is kept, so that more evidence never lowers a class. */
function overlap(criteria: Weighed[], cautions: Caution[]): number {
  const of = (code: CriterionCode): number => pointsOf(criteria.find((one) => one.code === code) ?? { code });
  const [pvs1, pm1, pm4, pp3] = [of("PVS1"), of("PM1"), of("PM4"), of("PP3")];
  const predicted = Math.min(pp3 + pm1, Math.max(POINTS.strong, pp3, pm1));
  if (pvs1 > 0 && pp3 + pm4 > 0) cautions.push("lossOfFunction");
  if (predicted < pp3 + pm1) cautions.push("hotSpot");
  return pvs1 + pm1 + pm4 + pp3 - Math.max(pvs1 + pm1, predicted + pm4);
}
