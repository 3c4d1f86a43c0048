import type { Hpo, HpoTerm } from "../ontology/hpo.ts";
import { Random } from "../simulate/random.ts";
import { GeneMatcher } from "./gene_matcher.ts";

export interface Simulation {
  seed: number;
  patients: number;
  candidates: number;
  /** The fewest and the most of the gene's own terms. */
  ownTerms: [number, number];
  /** The chance that a term gives way to its parent or grandparent. */
  vague: number;
  /** The fewest and the most terms that are drawn from other genes. */
  noise: [number, number];
}

export const STANDARD_SIMULATION: Simulation = {
  seed: 1,
  patients: 200,
  candidates: 300,
  ownTerms: [3, 5],
  vague: 0.4,
  noise: [1, 2],
};

/** The place of the right gene for each simulated patient, by fit alone. It loses every tie. */
export function simulatedRanks(hpo: Hpo, simulation: Simulation): number[] {
  const { seed, patients, candidates, ownTerms, vague, noise } = simulation;
  const matcher = new GeneMatcher(hpo);
  const links = hpo.withDescendants("HP:0000118")
    .flatMap((term) => [...new Set(hpo.ownGenes(term))].map((gene) => ({ gene, term })));
  const linksOf = Map.groupBy(links, ({ gene }) => gene);
  const genes = [...linksOf.keys()].sort();
  const described = genes.filter((gene) => linksOf.get(gene)!.length >= ownTerms[0]);
  const random = new Random(seed);
  const parent = (term: HpoTerm): HpoTerm =>
    term.parents.length > 0 ? hpo.term(random.pick(term.parents))! : term;
  const vaguer = (term: HpoTerm): HpoTerm => random.chance(0.5) ? parent(term) : parent(parent(term));

  return Array.from({ length: patients }, () => {
    const gene = random.pick(described);
    const own = linksOf.get(gene)!;
    const fits = matcher.match([
      ...random.sample(own, Math.min(own.length, random.int(...ownTerms)))
        .map(({ term }) => random.chance(vague) ? vaguer(term) : term),
      ...Array.from({ length: random.int(...noise) }, () => random.pick(links).term),
    ]);
    if (!fits) return candidates;
    const others = random.sample(genes.filter((other) => other !== gene), candidates - 1);
    return 1 + others.filter((other) => fits.get(other)!.fit >= fits.get(gene)!.fit).length;
  });
}
