/** What the simulator needs of a genome. A `Genome` opened from a FASTA file fits. */
export interface Sequences {
  contigs: { name: string; length: number }[];
  /** 1-based, inclusive, upper case, clipped to the contig. */
  bases(contig: string, start: number, end: number): string;
}

export function memoryGenome(sequences: Map<string, string>): Sequences {
  return {
    contigs: [...sequences].map(([name, bases]) => ({ name, length: bases.length })),
    bases(contig: string, start: number, end: number): string {
      const bases = sequences.get(contig);
      if (bases === undefined) throw new RangeError(`The genome has no contig ${contig}.`);
      return bases.slice(Math.max(start - 1, 0), Math.max(end, 0));
    },
  };
}
