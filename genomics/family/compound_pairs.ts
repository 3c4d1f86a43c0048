import type { FamilyAllele, Fit, Origin } from "../../contract/family_genotypes.ts";
import { ALL, type Family, HALF, need, NONE, type Site, siteOf, SOME, weakest } from "./doses.ts";
import { ploidyOf } from "./ploidy.ts";

export interface CompoundPair<Hit> {
  /** In the order given. */
  hits: [Hit, Hit];
  origins: [Origin, Origin];
  /** `fits` only where the parents show that the two lie on different chromosomes. */
  fit: Fit;
}

/** The pairs among one gene's alleles. Their number grows with the square of the alleles, so leave out common ones. */
export function* compoundPairs<Hit extends FamilyAllele>(
  alleles: Hit[],
  family: Family,
): Generator<CompoundPair<Hit>> {
  const hits = alleles.flatMap((hit) => {
    const site = siteOf(hit, family);
    const fit = site && asOneHit(site);
    return fit ? [{ hit, site, fit, origin: originOf(site) }] : [];
  });
  for (const [index, a] of hits.entries()) {
    for (const b of hits.slice(index + 1)) {
      const known = [a.origin, b.origin].every((origin) => origin === "father" || origin === "mother");
      if (known && a.origin === b.origin) continue;
      const fit = weakest([a.fit, b.fit, known ? "fits" : "uncertain", sparesTheWell(a.site, b.site)]);
      if (fit) yield { hits: [a.hit, b.hit], origins: [a.origin, b.origin], fit };
    }
  }
}

function asOneHit({ linkage, people, proband }: Site): Fit | undefined {
  if (ploidyOf(linkage, proband.sex) < 2) return undefined;
  return weakest([
    need(proband.doses, HALF),
    ...people.map(({ affected, doses }) => {
      if (affected === null) return "fits";
      // A mild allele harms only opposite a severe one, so a well homozygote does not clear it.
      return affected ? need(doses, SOME) : need(doses, NONE | HALF) ?? "uncertain";
    }),
  ]);
}

function originOf({ father, mother }: Site): Origin {
  if (father === NONE && mother === NONE) return "deNovo";
  const from = (giver: number, other: number): boolean =>
    giver === ALL && !(other & ALL) || !(giver & NONE) && other === NONE;
  return from(father, mother) ? "father" : from(mother, father) ? "mother" : "unknown";
}

/** No unaffected member has both. */
function sparesTheWell(a: Site, b: Site): Fit | undefined {
  return weakest(a.people.map(({ affected, doses }, index) => {
    if (affected !== false) return "fits";
    const lacks = [need(doses, NONE), need(b.people[index].doses, NONE)];
    return lacks.includes("fits") ? "fits" : lacks.includes("uncertain") ? "uncertain" : undefined;
  }));
}
