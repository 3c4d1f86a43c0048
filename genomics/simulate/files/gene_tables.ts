import { contigKey } from "../../../contract/contigs.ts";
import type { DemoGene } from "../demo_genes.ts";
import { codingPositions } from "../gene.ts";
import type { Random } from "../random.ts";
import type { Cytoband } from "./cytobands.ts";
import { lines, RELEASE_DATE, table } from "./text.ts";

function isHaploinsufficient(gene: DemoGene): boolean {
  return gene.inheritance !== "AR" && !gene.missenseOnly;
}

/** Like gnomAD v4's constraint metrics, with the columns that are commonly read. */
export function constraintText(genes: DemoGene[], random: Random): string {
  return table(genes.map((gene) => {
    const intolerant = isHaploinsufficient(gene);
    const length = codingPositions(gene).length;
    const lofRatio = intolerant ? random.between(0.03, 0.15) : random.between(0.6, 1.05);
    const missenseZ = gene.missenseOnly ? random.between(3.4, 5) : random.between(-0.5, 2.2);
    return {
      gene: gene.symbol,
      gene_id: gene.id,
      transcript: gene.transcripts[0].id,
      canonical: "true",
      mane_select: "true",
      "lof.oe": lofRatio.toFixed(3),
      "lof.pLI": (intolerant ? random.between(0.97, 1) : random.logBetween(1e-8, 0.02)).toExponential(4),
      "lof.oe_ci.lower": (lofRatio * 0.6).toFixed(3),
      "lof.oe_ci.upper": (lofRatio * 1.3 + 0.12).toFixed(3),
      "lof.z_score": (5 * (1 - lofRatio)).toFixed(3),
      "mis.oe": (1 - missenseZ / 9).toFixed(3),
      "mis.z_score": missenseZ.toFixed(3),
      "syn.z_score": random.normal(0, 0.6).toFixed(3),
      constraint_flags: "[]",
      transcript_type: "protein_coding",
      chromosome: gene.contig,
      cds_length: length,
      num_coding_exons: gene.exons,
    };
  }));
}

/** Like ClinGen's gene curation list. */
export function dosageText(genes: DemoGene[], bands: Cytoband[]): string {
  const noEvidence = [0, "No evidence available"];
  const rows = genes.map((gene) => {
    const band = bands.find(({ contig, end }) => contig === gene.contig && gene.start <= end)!;
    const [score, description] = isHaploinsufficient(gene)
      ? [3, "Sufficient evidence for dosage pathogenicity"]
      : gene.inheritance === "AR"
      ? [30, "Gene associated with autosomal recessive phenotype"]
      : noEvidence;
    return {
      "#Gene Symbol": gene.symbol,
      "Gene ID": gene.number,
      cytoBand: contigKey(gene.contig) + band.name,
      "Genomic Location": `${gene.contig}:${gene.start}-${gene.end}`,
      "Haploinsufficiency Score": score,
      "Haploinsufficiency Description": description,
      "Triplosensitivity Score": noEvidence[0],
      "Triplosensitivity Description": noEvidence[1],
      "Date Last Evaluated": RELEASE_DATE,
    };
  });
  return lines(["#Synthetic gene curation results", `#${RELEASE_DATE}`]) + table(rows);
}
