import type { AcmgFinding } from "../../contract/acmg.ts";
import type { Strength } from "../../contract/acmg_criteria.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import { finding, unmet } from "./finding.ts";
import { benignDoubt } from "./judge_predictions.ts";
import { count, type KnownVariant, spliceSiteOf } from "./known_variants.ts";
import type { CodingSubject } from "./subject.ts";
import { isNull, residuesOf } from "./variant_kind.ts";

export const NO_CLINVAR: Reason = ["notInstalled", "clinvar"];
/** Residues on either side. */
export const REACH = 7;

const HOT_RESIDUES = 4;
const MIN_MISSENSE_Z = 3.09;
/** PP2 and BP1 take this many of the gene's variants, and this share of them on one side. */
const MOSTLY_PATHOGENIC = { least: 10, share: 0.8 };
const MOSTLY_TRUNCATING = { least: 30, share: 0.9 };

/** PS1 and PM5 for a missense variant. One at an exon's edge may be pathogenic by splicing, and is no model. */
export function judgeSameResidue({ effect, others }: CodingSubject): AcmgFinding[] {
  if (!others) return [unmet("PS1", NO_CLINVAR), unmet("PM5", NO_CLINVAR)];
  const residue = substitutedResidue(effect.hgvsp);
  const models = others.filter((known) =>
    known.pathogenic && known.kind === "missense" && !known.nearSpliceSite &&
    Math.abs(known.residue - residuesOf(effect)![0]) <= REACH &&
    (known.hgvsp === effect.hgvsp || residue !== undefined && substitutedResidue(known.hgvsp) === residue)
  );
  const same = strongest(models.filter(({ hgvsp }) => hgvsp === effect.hgvsp));
  if (same) {
    return [
      finding("PS1", same.value === 5 ? "strong" : "moderate", ["sameChange", same.hgvsc, same.value]),
      unmet("PM5", ["coveredByPs1"]),
    ];
  }
  const other = strongest(models);
  return [
    unmet("PS1", ["noSameChange"]),
    other
      ? finding("PM5", other.value === 5 ? "moderate" : "supporting", [
        "sameResidue",
        other.hgvsp!,
        other.value,
      ])
      : unmet("PM5", ["noSameResidue"]),
  ];
}

/** PS1 for a canonical splice site. It makes up for what PVS1 lacks, so beside a full PVS1 it only supports. */
export function judgeSameSpliceSite(
  { effect, others }: CodingSubject,
  pvs1: Strength | undefined,
): AcmgFinding {
  if (!others) return unmet("PS1", NO_CLINVAR);
  const site = spliceSiteOf(effect);
  const same = strongest(others.filter((known) => known.pathogenic && site && known.spliceSite === site));
  if (!same) return unmet("PS1", ["noSameChange"]);
  const strength = pvs1 === "very_strong" || same.value < 5 ? "supporting" : "strong";
  return finding("PS1", strength, ["sameSpliceSite", same.hgvsc, same.value]);
}

/** PM1. The variant's own residues are left to PS1 and PM5, unless a change there is benign. */
export function judgeHotSpot(subject: CodingSubject): AcmgFinding {
  if (!subject.others) return unmet("PM1", NO_CLINVAR);
  const [first, last] = residuesOf(subject.effect)!;
  const [pathogenic, benign] = [new Set<number>(), new Set<number>()];
  for (const { kind, residue, ...known } of nearby(subject)) {
    if (kind !== "missense") continue;
    if (!known.pathogenic) benign.add(residue);
    else if (residue < first || residue > last) pathogenic.add(residue);
  }
  const isHot = pathogenic.size >= HOT_RESIDUES && benign.size === 0;
  return finding("PM1", isHot && "moderate", [
    "neighbours",
    REACH,
    pathogenic.size,
    benign.size,
    HOT_RESIDUES,
  ]);
}

/** PP2. Constraint alone does not show that missense variants cause a disease. */
export function judgeMissenseGene(
  { effect, facts, others, sources: { installed } }: CodingSubject,
): AcmgFinding {
  const pathogenic = count(others ?? [], (known) => known.kind === "missense" && known.pathogenic);
  const benign = count(others ?? [], (known) => known.kind === "missense" && !known.pathogenic);
  const counts: Reason = others ? ["missenseCounts", pathogenic, benign] : NO_CLINVAR;
  if (
    pathogenic >= MOSTLY_PATHOGENIC.least && pathogenic >= MOSTLY_PATHOGENIC.share * (pathogenic + benign)
  ) {
    return finding("PP2", "supporting", counts);
  }
  const z = facts?.missenseZ;
  if (z === undefined) {
    if (installed.constraint) return unmet("PP2", counts);
    return others
      ? unmet("PP2", counts, ["notInstalled", "constraint"])
      : unmet("PP2", ["notInstalled", "clinvar", "constraint"]);
  }
  const constraint: Reason = ["missenseZ", effect.gene, z, MIN_MISSENSE_Z];
  if (z < MIN_MISSENSE_Z) return unmet("PP2", constraint, counts);
  const causesDisease = others ? pathogenic > 0 : facts!.inheritance.length > 0;
  return causesDisease
    ? finding("PP2", "supporting", constraint)
    : unmet("PP2", constraint, ["noMissenseDisease"]);
}

/** BP1. Even such a gene has domains where missense variants are pathogenic. */
export function judgeTruncatingGene(subject: CodingSubject): AcmgFinding {
  if (!subject.others) return unmet("BP1", NO_CLINVAR);
  const all = count(subject.others, (known) => known.pathogenic);
  const truncating = count(subject.others, (known) => known.pathogenic && isNull(known.kind));
  const share: Reason = ["truncatingShare", truncating, all];
  if (all < MOSTLY_TRUNCATING.least || truncating < MOSTLY_TRUNCATING.share * all) return unmet("BP1", share);
  const doubt = hasPathogenicNearby(subject)
    ? ["pathogenicNearby", REACH] satisfies Reason
    : benignDoubt(subject);
  return doubt ? unmet("BP1", share, doubt) : finding("BP1", "supporting", share);
}

export function hasPathogenicNearby(subject: CodingSubject): boolean {
  return nearby(subject).some(({ pathogenic }) => pathogenic);
}

function nearby({ effect, others = [] }: CodingSubject): KnownVariant[] {
  const [first, last] = residuesOf(effect)!;
  return others.filter(({ kind, residue }) =>
    residue >= first - REACH && residue <= last + REACH && (kind === "missense" || kind === "inFrame")
  );
}

function strongest(models: KnownVariant[]): KnownVariant | undefined {
  return models.find(({ value }) => value === 5) ?? models[0];
}

/** `Arg71` of `p.Arg71Gly`; nothing where several residues change. */
function substitutedResidue(hgvsp = ""): string | undefined {
  return /^p\.(\w{3}\d+)[A-Z]\w\w$/.exec(hgvsp)?.[1];
}
