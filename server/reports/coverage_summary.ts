import type { CoverageGap } from "../../contract/metrics.ts";

const MOST_REGIONS = 30;
const MOST_GENES = 40;

export interface GeneGaps {
  /** Absent for the regions outside every gene. */
  gene: string | null;
  regions: number;
  bases: number;
  minDepth: number;
}

/** The under-covered regions, as a report prints them. */
export type CoverageSummary =
  | { by: "region"; regions: CoverageGap[] }
  | {
    by: "gene";
    /** Those with the lowest depth, and always the genes of the findings and of the filter. */
    genes: GeneGaps[];
    /** How many more genes have such regions. */
    otherGenes: number;
  };

export function summariseCoverage(gaps: CoverageGap[], wantedGenes: string[]): CoverageSummary {
  if (gaps.length <= MOST_REGIONS) return { by: "region", regions: gaps };
  const byGene = new Map<string | null, GeneGaps>();
  for (const { genes, start, end, minDepth } of gaps) {
    for (const gene of genes.length > 0 ? genes.map(({ gene }) => gene) : [null]) {
      const sum = byGene.get(gene) ?? { gene, regions: 0, bases: 0, minDepth };
      sum.regions++;
      sum.bases += end - start + 1;
      sum.minDepth = Math.min(sum.minDepth, minDepth);
      byGene.set(gene, sum);
    }
  }
  const all = [...byGene.values()].sort((a, b) => a.minDepth - b.minDepth || b.bases - a.bases);
  const wanted = new Set(wantedGenes.map((gene) => gene.toUpperCase()));
  const genes = all.filter(({ gene }, rank) =>
    rank < MOST_GENES || gene === null || wanted.has(gene.toUpperCase())
  );
  return { by: "gene", genes, otherGenes: all.length - genes.length };
}
