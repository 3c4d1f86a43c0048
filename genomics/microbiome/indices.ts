import {
  type Enterotype,
  ENTEROTYPES,
  MIN_ENTEROTYPE_SHARE,
  type Rank,
  RANKS,
  type Taxon,
} from "../../contract/microbiome.ts";

// Databases split a taxon with a suffix (Firmicutes_A, Prevotella_9, Ruminococcus2), and renamed some since 2019.
const FIRMICUTES = /^(Firmicutes|Bacillota)(_[A-Z]+)?$/;
const BACTEROIDETES = /^(Bacteroidetes|Bacteroidota)(_[A-Z]+)?$/;
const DRIVERS: Record<Enterotype, RegExp> = {
  Bacteroides: /^(Bacteroides|Phocaeicola)([_ ][A-Z\d]+)*$/,
  Prevotella: /^(Prevotella|Segatella|Leyella|Hoylesella|Hallella|Xylanibacter)([_ ][A-Z\d]+)*$/,
  Ruminococcus: /^Ruminococcus\d?([_ ][A-Z\d]+)*$/,
};

export function shannon(counts: number[]): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.reduce((sum, count) => count > 0 ? sum + count / total * Math.log(total / count) : sum, 0);
}

/** Firmicutes over Bacteroidetes. Without the latter it is undefined. */
export function fbRatio(taxa: Taxon[]): number | null {
  const bacteroidetes = readsOf(taxa, "phylum", BACTEROIDETES);
  return bacteroidetes > 0 ? readsOf(taxa, "phylum", FIRMICUTES) / bacteroidetes : null;
}

/** The leading one of the three genera, unless it is rare or tied. */
export function enterotype(taxa: Taxon[]): Enterotype | null {
  const total = taxa.reduce((sum, { reads }) => sum + reads, 0);
  const [first, second] = ENTEROTYPES.map((name) => ({ name, reads: readsOf(taxa, "genus", DRIVERS[name]) }))
    .sort((a, b) => b.reads - a.reads);
  return first.reads > second.reads && first.reads / total >= MIN_ENTEROTYPE_SHARE ? first.name : null;
}

function readsOf(taxa: Taxon[], rank: Rank, name: RegExp): number {
  return taxa.filter(({ lineage }) => name.test(lineage[RANKS.indexOf(rank)] ?? ""))
    .reduce((sum, { reads }) => sum + reads, 0);
}
