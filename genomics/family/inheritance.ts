import type { FamilyAllele, Fit, InheritanceMode } from "../../contract/family_genotypes.ts";
import { ALL, type Doses, type Family, HALF, need, NONE, type Site, siteOf, SOME, weakest } from "./doses.ts";

export type { Family };
export type AlleleModes = Partial<Record<Exclude<InheritanceMode, "compound">, Fit>>;

const RULES = { deNovo, dominant, recessive, xLinked };

/** The modes that one of the proband's alleles may follow. Only a sure genotype rules one out. */
export function inheritanceOf(allele: FamilyAllele, family: Family): AlleleModes {
  const site = siteOf(allele, family);
  const modes: AlleleModes = {};
  if (!site) return modes;
  for (const mode of Object.keys(RULES) as (keyof typeof RULES)[]) {
    const fit = RULES[mode](site);
    if (fit) modes[mode] = fit;
  }
  return modes;
}

/** The parents from whom the proband has this chromosome. */
function givers({ linkage, proband, father, mother }: Site): Doses[] {
  if (linkage === "Y") return [father];
  if (linkage === "MT" || linkage === "X" && proband.sex === "male") return [mother];
  // A child of unknown sex may be a son, to whom the father's X means nothing.
  return [linkage === "X" && proband.sex === null ? father | NONE : father, mother];
}

function deNovo(site: Site): Fit | undefined {
  return weakest([need(site.proband.doses, SOME), ...givers(site).map((doses) => need(doses, NONE))]);
}

function segregates({ people }: Site, ill: Doses, well: Doses): Fit | undefined {
  return weakest(
    people.map(({ affected, doses }) => affected === null ? "fits" : need(doses, affected ? ill : well)),
  );
}

function dominant(site: Site): Fit | undefined {
  return segregates(site, SOME, NONE);
}

/** A parent without the allele does not rule it out: the other copy may be deleted, or both be from one parent. */
function fromEachParent(site: Site): Fit {
  return weakest(givers(site).map((doses) => need(doses, SOME))) ?? "uncertain";
}

function recessive(site: Site): Fit | undefined {
  if (site.linkage !== "autosome") return undefined;
  return weakest([segregates(site, ALL, NONE | HALF), fromEachParent(site)]);
}

function xLinked(site: Site): Fit | undefined {
  if (site.linkage !== "X") return undefined;
  const asRecessive = segregates(site, ALL, NONE | HALF);
  if (asRecessive === "fits" || dominant(site) === "fits") return "fits";
  // By skewed inactivation, one heterozygous woman may be ill and another well.
  return segregates(site, SOME, NONE | HALF) && "uncertain";
}
