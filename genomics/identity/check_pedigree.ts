import {
  type FamilyAllele,
  isSure,
  type MemberGenotype,
  type PedigreeMember,
} from "../../contract/family_genotypes.ts";
import type { PedigreeCheck } from "../../contract/identity_evidence.ts";
import { kinshipIn } from "./expected_kinship.ts";
import { judgePair, judgeTrio, type Tally } from "./judge_relations.ts";
import { chromosomeAt, isSnv, placeOf, REGION } from "./spread.ts";

const COPIES: Partial<Record<MemberGenotype["call"], number>> = { ref: 0, het: 1, hom: 2 };

/** Holds a family's joint genotypes against its pedigree. `members` are in the order of the genotypes. */
export class PedigreeChecker {
  readonly #pairs: [a: number, b: number, Tally][] = [];
  readonly #trios: [child: number, father: number, mother: number, Tally][] = [];
  /** Those with any genotype: the others have no sample. */
  readonly #sampled = new Set<number>();

  constructor(readonly members: PedigreeMember[]) {
    members.forEach(({ father, mother }, index) => {
      for (let other = index + 1; other < members.length; other++) {
        this.#pairs.push([index, other, newTally()]);
      }
      const [dad, mum] = [father, mother].map((name) =>
        members.findIndex(({ individual }) => individual === name)
      );
      if (dad >= 0 && mum >= 0) this.#trios.push([index, dad, mum, newTally()]);
    });
  }

  add(alleles: FamilyAllele[]): void {
    for (const { allele, genotypes } of alleles) {
      genotypes.forEach(({ call }, index) => call !== "unknown" && this.#sampled.add(index));
      const place = isSnv(allele) ? placeOf(allele) : undefined;
      if (place === undefined) continue;
      const copies = genotypes.map((genotype) =>
        (isSure(genotype) ? COPIES[genotype.call] : undefined) ?? NaN
      );
      const isSilent = (...some: number[]): boolean =>
        some.some((index) => copies[index] > 0) &&
        some.some((index) => genotypes[index].call === "unknown" && genotypes[index].depth === undefined);
      for (const [a, b, tally] of this.#pairs) {
        tally.silent += Number(isSilent(a, b));
        if (!(copies[a] + copies[b] > 0)) continue;
        count(tally, place, Math.abs(copies[a] - copies[b]) === 2);
        tally.hets[0] += Number(copies[a] === 1);
        tally.hets[1] += Number(copies[b] === 1);
        tally.sharedHets += Number(copies[a] === 1 && copies[b] === 1);
      }
      for (const [child, father, mother, tally] of this.#trios) {
        tally.silent += Number(isSilent(child, father, mother));
        if (!(copies[child] + copies[father] + copies[mother] > 0)) continue;
        const least = Number(copies[father] === 2) + Number(copies[mother] === 2);
        const most = Number(copies[father] > 0) + Number(copies[mother] > 0);
        count(tally, place, copies[child] < least || copies[child] > most);
      }
    }
  }

  checks(): PedigreeCheck[] {
    const { members } = this;
    const kinship = kinshipIn(members);
    const sampled = (...indexes: number[]): boolean => indexes.every((index) => this.#sampled.has(index));
    // Siblings whose parents are left out are not strangers: the pedigree just does not say.
    const isLinked = ({ individual, father, mother }: PedigreeMember): boolean =>
      father !== null || mother !== null ||
      members.some((other) => [other.father, other.mother].includes(individual));
    return [
      ...this.#pairs.filter(([a, b]) => sampled(a, b)).map(([a, b, tally]) => {
        const pair: [PedigreeMember, PedigreeMember] = [members[a], members[b]];
        return judgePair(
          pair,
          tally,
          pair.every(isLinked) ? kinship(pair[0].individual, pair[1].individual) : undefined,
        );
      }),
      ...this.#trios.filter(([child, father, mother]) => sampled(child, father, mother))
        .map(([child, , , tally]) => judgeTrio(members[child], tally)),
    ];
  }
}

function newTally(): Tally {
  return {
    sites: 0,
    errors: 0,
    hets: [0, 0],
    sharedHets: 0,
    silent: 0,
    regions: new Set(),
    errorChromosomes: new Set(),
  };
}

function count(tally: Tally, place: number, isError: boolean): void {
  tally.sites++;
  tally.regions.add(Math.floor(place / REGION));
  if (!isError) return;
  tally.errors++;
  tally.errorChromosomes.add(chromosomeAt(place));
}
