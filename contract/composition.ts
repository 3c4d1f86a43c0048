import { type Lineage, type Rank, RANKS, type Taxon } from "./microbiome.ts";

export interface Share {
  name: string;
  reads: number;
  /** Of the reads that were kept. */
  fraction: number;
}

export const UNCLASSIFIED = "Unclassified";

/** Adds up what has the same lineage down to a rank. Most reads first. */
export function sumByLineage(taxa: Taxon[], rank: Rank = "genus"): Taxon[] {
  const cut = (lineage: Lineage): Lineage => lineage.slice(0, RANKS.indexOf(rank) + 1);
  return [...Map.groupBy(taxa, ({ lineage }) => cut(lineage).join(";"))]
    .sort(([a], [b]) => a < b ? -1 : 1)
    .map(([, group]) => ({ lineage: cut(group[0].lineage), reads: totalReads(group) }))
    .sort((a, b) => b.reads - a.reads);
}

/** A sample by the names at one rank, most reads first. Reads with no name there go by the last that they have. */
export function composition(taxa: Taxon[], rank: Rank): Share[] {
  const total = totalReads(taxa);
  return [...Map.groupBy(sumByLineage(taxa, rank), ({ lineage }) => taxonName(lineage))]
    .map(([name, group]) => ({ name, reads: totalReads(group), fraction: totalReads(group) / total }))
    .sort((a, b) => b.reads - a.reads);
}

/** `Blautia`, or `Unclassified Lachnospiraceae`. */
export function taxonName(lineage: Lineage): string {
  return lineage.at(-1) ?? [UNCLASSIFIED, lineage.findLast(Boolean)].filter(Boolean).join(" ");
}

/** The names with the largest mean share over several samples. */
export function leadingNames(samples: Share[][], count: number): string[] {
  return [...Map.groupBy(samples.flat(), ({ name }) => name)]
    .map(([name, shares]) => ({ name, sum: shares.reduce((sum, { fraction }) => sum + fraction, 0) }))
    .sort((a, b) => b.sum - a.sum).slice(0, count).map(({ name }) => name);
}

/** The largest shares, and the rest as one, so that they still add up to the whole. */
export function largestShares(shares: Share[], count: number): Share[] {
  if (shares.length <= count + 1) return shares;
  const rest = shares.slice(count);
  const fraction = rest.reduce((sum, share) => sum + share.fraction, 0);
  return [...shares.slice(0, count), { name: `${rest.length} others`, reads: totalReads(rest), fraction }];
}

function totalReads(parts: { reads: number }[]): number {
  return parts.reduce((sum, { reads }) => sum + reads, 0);
}
