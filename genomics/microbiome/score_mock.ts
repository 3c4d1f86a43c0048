export interface MockScore {
  species: number;
  missed: string[];
  /** Sequences that are part of no gene of the community. */
  spurious: number;
}

/** Compares `sequences.fasta` with a mock community's genes, which are named as `E.coli.1`. */
export function scoreMock(sequencesFasta: string, truthFasta: string): MockScore {
  const [found, truth] = [sequencesFasta, truthFasta].map((fasta) =>
    fasta.split(">").slice(1).map((entry) => {
      const [name, ...lines] = entry.trim().split(/\s+/);
      return { species: name.replace(/\.\d+$/, ""), bases: lines.join("") };
    })
  );
  const bySpecies = [...Map.groupBy(truth, ({ species }) => species)];
  const isIn = (genes: { bases: string }[], part: string): boolean =>
    genes.some(({ bases }) => bases.includes(part));
  return {
    species: bySpecies.length,
    missed: bySpecies.filter(([, genes]) => !found.some(({ bases }) => isIn(genes, bases))).map(([name]) =>
      name
    ),
    spurious: found.filter(({ bases }) => !isIn(truth, bases)).length,
  };
}
