import {
  altFraction,
  type FamilyAllele,
  type Fit,
  isCarrier,
  isSure,
  type MemberGenotype,
  type PedigreeMember,
} from "../../contract/family_genotypes.ts";
import { type Linkage, linkageOf, ploidyOf } from "./ploidy.ts";

/** A set of the doses that a person may have, as bits. `ALL` is every copy: homozygous or hemizygous. */
export type Doses = number;
export const NONE = 1, HALF = 2, ALL = 4;
export const SOME = HALF | ALL;
const ANY = NONE | SOME;

export interface Family {
  /** In the order of the genotypes. */
  members: PedigreeMember[];
  /** The individual whose variants are judged. Taken as affected unless marked unaffected. */
  proband: string;
  /** Places the pseudoautosomal regions. */
  assembly: string;
}

export interface Person extends PedigreeMember {
  doses: Doses;
}

/** A family at one allele. */
export interface Site {
  linkage: Linkage;
  people: Person[];
  proband: Person;
  father: Doses;
  mother: Doses;
}

/** This many reads show that an allele is there, however unsure the genotype. */
const TELLING_READS = 5;

/** Nothing where the proband has no call. */
export function siteOf({ allele, genotypes }: FamilyAllele, family: Family): Site | undefined {
  const index = family.members.findIndex(({ individual }) => individual === family.proband);
  if (index < 0) throw new RangeError(`The proband ${family.proband} is not in the pedigree.`);
  if (!isCarrier(genotypes[index])) return undefined;
  const linkage = linkageOf(allele, family.assembly);
  const people = family.members.map((member, at): Person => ({
    ...member,
    affected: member.affected ?? (at === index ? true : null),
    doses: possibleDoses(genotypes[at], ploidyOf(linkage, member.sex)),
  }));
  const proband = people[index];
  const [father, mother] = [proband.father, proband.mother]
    .map((name) => people.find(({ individual }) => individual === name)?.doses ?? ANY);
  return { linkage, people, proband, father, mother };
}

function possibleDoses(genotype: MemberGenotype, ploidy: number): Doses {
  const { call, depth = 0, altDepth = 0, filtered } = genotype;
  if (ploidy === 0) return isCarrier(genotype) ? ANY : NONE;
  // Two alleles on one chromosome: mosaicism, heteroplasmy, a paralogue or a wrong sex.
  if (ploidy === 1 && call === "het") return ANY;
  if (isSure(genotype)) return call === "het" ? HALF : isCarrier(genotype) ? ALL : NONE;
  const fraction = altFraction(genotype);
  if (fraction === undefined || filtered || call === "unknown") return ANY;
  const hasAllele = isCarrier(genotype) && altDepth >= TELLING_READS && fraction >= 0.3;
  const hasOther = (call === "ref" || call === "het") && depth - altDepth >= TELLING_READS && fraction <= 0.5;
  return (hasAllele ? 0 : NONE) | HALF | (hasOther ? 0 : ALL);
}

/** Nothing where the person surely has none of the `wanted` doses. */
export function need(doses: Doses, wanted: Doses): Fit | undefined {
  if ((doses & wanted) === 0) return undefined;
  return (doses & ~wanted) === 0 ? "fits" : "uncertain";
}

export function weakest(fits: (Fit | undefined)[]): Fit | undefined {
  if (fits.includes(undefined)) return undefined;
  return fits.includes("uncertain") ? "uncertain" : "fits";
}
