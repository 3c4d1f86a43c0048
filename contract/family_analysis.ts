import type { FamilyCall, RelativeCall } from "./api/family_call.ts";
import { GENOTYPE_CALLS, INHERITANCE_MODES } from "./family_genotypes.ts";

export const FAMILY_RULE_LABELS = { ...INHERITANCE_MODES, somatic: "Somatic only" } as const;
export type FamilyRule = keyof typeof FAMILY_RULE_LABELS;
export const FAMILY_RULES = Object.keys(FAMILY_RULE_LABELS) as FamilyRule[];

export const FAMILY_KINDS = ["family", "pair"] as const;
export type FamilyKind = typeof FAMILY_KINDS[number];

export const FAMILY_STATES = ["waiting", "running", "done", "outdated", "failed"] as const;
export type FamilyState = typeof FAMILY_STATES[number];

/** `unlisted`: the member has only a VCF of its own, whose silence cannot tell the reference from no reads. */
export const RELATIVE_CALLS = { ...GENOTYPE_CALLS, unlisted: "Not known" } as const;
export type RelativeCallKind = keyof typeof RELATIVE_CALLS;

export function rulesOfKind(kind: FamilyKind): FamilyRule[] {
  return FAMILY_RULES.filter((rule) => (rule === "somatic") === (kind === "pair"));
}

export function describeMark({ rule, certain }: FamilyCall["marks"][number]): string {
  return `${rule === "somatic" ? "Somatic" : FAMILY_RULE_LABELS[rule]}${certain ? "" : " (possible)"}`;
}

/** As in "Mother: reference (depth 41, GQ 99)". */
export function describeMember({ relation, call, sure, depth, altDepth, quality }: RelativeCall): string {
  const figures = [
    depth !== null && `depth ${depth}`,
    altDepth && `${altDepth} with the variant`,
    quality !== null && `GQ ${Math.round(quality)}`,
    call === "unlisted" && "not in their VCF",
  ].filter(Boolean);
  const words = RELATIVE_CALLS[call].toLowerCase() + (isDoubtful({ call, sure }) ? ", doubtful" : "");
  return `${relation}: ${words}${figures.length > 0 ? ` (${figures.join(", ")})` : ""}`;
}

/** It has a genotype, but not one to rely on. */
export function isDoubtful({ call, sure }: Pick<RelativeCall, "call" | "sure">): boolean {
  return !sure && call !== "unknown" && call !== "unlisted" && call !== "carried";
}

/** The patterns that a call fits, with the other half of each compound pair. One sure pair does not vouch for another. */
export function describeMarks({ marks, partners }: Pick<FamilyCall, "marks" | "partners">): string[] {
  return marks.flatMap((mark) => {
    if (mark.rule !== "compound") return describeMark(mark);
    return [true, false].flatMap((certain) => {
      const labels = partners.filter((one) => one.certain === certain).map(({ label }) => label);
      return labels.length > 0 ? `${describeMark({ ...mark, certain })} with ${labels.join(", ")}` : [];
    });
  });
}

/** Among several samples: called in all of them, in two or more, or in just one. */
export const SHARING_LABELS = { all: "Shared by all", several: "Shared by some", one: "Private" } as const;
export type Sharing = keyof typeof SHARING_LABELS;
export const SHARINGS = Object.keys(SHARING_LABELS) as Sharing[];
