import { writeFileSync } from "node:fs";
import type { Genome } from "../genomics/genome/genome.ts";
import { Random } from "../genomics/simulate/random.ts";
import { writeLines } from "./write_lines.ts";

const INDEL_SHARE = 0.13;
const LONGEST_INDEL = 10;
const CONTIGS = 20;
const ISOFORMS = 5;
const EXONS = 8;
const GENE_SPACING = 50_000;

/** Sorted variants spread evenly over the first contig, skipping its runs of N. */
export function writeRandomVariants(path: string, genome: Genome, count: number): void {
  const random = new Random(1);
  const [{ name, length }] = genome.contigs;
  const bases = genome.bases(name, 1, length);
  const offsets = Uint32Array.from({ length: count }, () => {
    for (;;) {
      const offset = random.int(0, length - LONGEST_INDEL - 1);
      if (!bases.slice(offset, offset + LONGEST_INDEL + 1).includes("N")) return offset;
    }
  }).sort();

  writeLines(
    path,
    function* (): Generator<string> {
      yield `##fileformat=VCFv4.2\n##contig=<ID=${name},length=${length}>`;
      yield "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO";
      for (const offset of offsets) {
        let [ref, alt] = [bases[offset], bases[offset]];
        const size = random.int(1, LONGEST_INDEL);
        if (!random.chance(INDEL_SHARE)) alt = "ACGT".replace(ref, "")[random.int(0, 2)];
        else if (random.chance(0.5)) ref = bases.slice(offset, offset + size + 1);
        else for (let i = 0; i < size; i++) alt += "ACGT"[random.int(0, 3)];
        yield `${name}\t${offset + 1}\t.\t${ref}\t${alt}\t.\t.\t.`;
      }
    }(),
  );
}

/** A GFF3 with lines as long as Ensembl's, and the index of a genome for it: compiling reads no bases. */
export function writeLargeGeneModel(dir: string, transcripts: number): { gff3: string; fasta: string } {
  const [gff3, fasta] = [`${dir}/large.gff3`, `${dir}/large.fa`];
  const genesPerContig = transcripts / ISOFORMS / CONTIGS;
  const length = (genesPerContig + 1) * GENE_SPACING;
  writeFileSync(fasta, "");
  writeLines(`${fasta}.fai`, Array.from({ length: CONTIGS }, (_, i) => `${i + 1}\t${length}\t0\t60\t61`));
  writeLines(
    gff3,
    function* (): Generator<string> {
      for (let gene = 0; gene < transcripts / ISOFORMS; gene++) {
        yield* geneLines(
          gene,
          1 + Math.floor(gene / genesPerContig),
          1 + gene % genesPerContig * GENE_SPACING,
        );
      }
    }(),
  );
  return { gff3, fasta };
}

function* geneLines(gene: number, contig: number, start: number): Generator<string> {
  const accession = (kind: string, number: number): string => `ENS${kind}${String(number).padStart(11, "0")}`;
  const line = (type: string, from: number, to: number, attributes: string): string =>
    [contig, "ensembl_havana", type, from, to, ".", "+", type === "CDS" ? 0 : ".", attributes].join("\t");
  const end = start + (EXONS - 1) * 3000 + 149;
  const geneId = accession("G", gene);
  yield line(
    "gene",
    start,
    end,
    `ID=gene:${geneId};Name=GENE${gene};biotype=protein_coding;gene_id=${geneId}`,
  );
  for (let number = gene * ISOFORMS; number < (gene + 1) * ISOFORMS; number++) {
    const [id, protein] = [accession("T", number), accession("P", number)];
    const about = `Name=GENE${gene}-201;biotype=protein_coding;tag=basic;transcript_id=${id};version=1`;
    yield line("mRNA", start, end, `ID=transcript:${id};Parent=gene:${geneId};${about}`);
    for (let rank = 1; rank <= EXONS; rank++) {
      const from = start + (rank - 1) * 3000;
      const exon = accession("E", number * EXONS + rank);
      const phases = "constitutive=0;ensembl_end_phase=0;ensembl_phase=0";
      yield line(
        "exon",
        from,
        from + 149,
        `Parent=transcript:${id};Name=${exon};${phases};exon_id=${exon};rank=${rank}`,
      );
      yield line("CDS", from, from + 149, `ID=CDS:${protein};Parent=transcript:${id};protein_id=${protein}`);
    }
  }
}
