import { CLASS_LABELS } from "../../contract/classes.ts";
import { contigKey } from "../../contract/contigs.ts";
import { AMP_TIERS, tierLabel } from "../../contract/tiers.ts";
import type { SampleDetails } from "../../contract/api/sample_details.ts";
import type { VariantRow } from "../../contract/api/variant_row.ts";
import { GENDERS } from "../../contract/sample_details.ts";
import { linkageOf } from "../../genomics/family/ploidy.ts";
import type { ReportVariant } from "./report_content.ts";

/** Only a somatic variant can have a tier. */
export type Classes = Pick<VariantRow, "classA" | "classB"> & Partial<Pick<VariantRow, "tier">>;
type Place = Pick<VariantRow, "contig" | "position" | "ref" | "alt">;

export function isUnclassified({ classA, classB, tier }: Classes): boolean {
  return classA === null && classB === null && !tier;
}

export function classesDisagree({ classA, classB }: Classes): boolean {
  return classA !== null && classB !== null && classA !== classB;
}

export function failsFilters({ filterCodes }: Pick<VariantRow, "filterCodes">): boolean {
  return filterCodes !== null && filterCodes.length > 0;
}

/** The laboratory's verdict. Where A and B differ it gives both, and never picks one. */
export function verdict(finding: Classes): string {
  const { classA, classB, tier } = finding;
  if (isUnclassified(finding)) return "Not classified";
  const classes = classesDisagree(finding)
    ? `${CLASS_LABELS[classA!]} (A) or ${CLASS_LABELS[classB!].toLowerCase()} (B)`
    : CLASS_LABELS[highestClass(finding)];
  return [tier && tierLabel(tier), classes].filter(Boolean).join("\n");
}

/** The order of a report: by tier, then by class. A variant without a tier goes between II and III. */
export function bySignificance(a: Classes, b: Classes): number {
  const rank = ({ tier }: Classes): number => tier ? AMP_TIERS.indexOf(tier) : AMP_TIERS.indexOf("III") - 0.5;
  return rank(a) - rank(b) || highestClass(b) - highestClass(a);
}

/** The higher of A and B; 0 without either. */
export function highestClass({ classA, classB }: Classes): number {
  return Math.max(classA ?? 0, classB ?? 0);
}

export function genomicChange({ contig, position, ref, alt }: Place): string {
  return `${contig}:${position} ${ref}>${alt}`;
}

/** A short name for lists and messages. */
export function variantLabel(variant: Place & Pick<VariantRow, "gene" | "hgvsc">): string {
  return shortened([variant.gene, variant.hgvsc ?? genomicChange(variant)].filter(Boolean).join(" "), 48);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** How many copies of a site the patient has. Null on X where the sex is not recorded. */
export function copiesAt(
  site: Pick<Place, "contig" | "position">,
  assembly: string,
  gender: SampleDetails["gender"],
): ReportVariant["copies"] {
  const linkage = linkageOf(site, assembly);
  if (linkage !== "X") return linkage === "autosome" ? 2 : 1;
  return gender && (GENDERS[gender] === "Male" ? 1 : 2);
}

/** A single copy is called and stored as homozygous, which a report must not call it. */
export function zygosityWords(
  { zygosity, genotype, contig, copies }: Pick<ReportVariant, "zygosity" | "genotype" | "contig" | "copies">,
): string {
  // Its VAF is the share of the copies that carry it, of which a genotype says little.
  if (contigKey(contig) === "MT") return "Mitochondrial";
  if (zygosity !== "hom") return zygosity === "het" ? "Heterozygous" : "Unknown";
  if (genotype === "1" || copies === 1) return "Hemizygous";
  return copies === null ? "Homozygous or hemizygous" : "Homozygous";
}
