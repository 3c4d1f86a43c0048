// The source files of the benchmarks' made-up reference, in the real formats.
import { contigKey } from "../contract/contigs.ts";
import { type InputFile, inputFile } from "../genomics/formats/input_file.ts";
import type { BuildOptions } from "../genomics/reference/build_reference.ts";
import type { DemoGene, DemoGenePlan } from "../genomics/simulate/demo_genes.ts";
import { cytobands, cytobandText } from "../genomics/simulate/files/cytobands.ts";
import { dbnsfpText } from "../genomics/simulate/files/dbnsfp_text.ts";
import { constraintText, dosageText } from "../genomics/simulate/files/gene_tables.ts";
import { fastaText, gff3Text } from "../genomics/simulate/files/genome_files.ts";
import { POPULATION_SIZES, POPULATIONS } from "../genomics/simulate/known_variant.ts";
import type { Sequences } from "../genomics/simulate/memory_genome.ts";
import type { Random } from "../genomics/simulate/random.ts";
import { simulateGenome } from "../genomics/simulate/simulate_genome.ts";
import { alleleAt, SITE, SITE_STEP } from "./genome_sites.ts";
import { writeLines } from "./write_lines.ts";

const CONTIG_LENGTH = 10_000_000;
const GENES_PER_CONTIG = 200;
const REVIEW = [
  "criteria_provided,_single_submitter",
  "criteria_provided,_multiple_submitters,_no_conflicts",
];

export interface MadeUpGenome {
  genome: Sequences;
  genes: DemoGene[];
}

/** Genes of 6 to 16 exons and 1 to 9 transcripts cover about two fifths of it, as in a human. */
export function makeUpGenome(contigCount: number, random: Random): MadeUpGenome {
  const contigs = Array.from({ length: contigCount }, (_, at) => ({
    name: `chr${at + 1}`,
    length: CONTIG_LENGTH,
  }));
  const plans = Array.from({ length: contigCount * GENES_PER_CONTIG }, (_, at): DemoGenePlan => ({
    symbol: `GENE${at + 1}`,
    contig: contigs[Math.floor(at / GENES_PER_CONTIG)].name,
    strand: random.pick([1, -1] as const),
    exons: random.int(6, 16),
    secondTranscript: random.chance(0.8),
    inheritance: random.pick(["AD", "AR"] as const),
  }));
  const made = simulateGenome({ contigs, plans, random });
  for (const { transcripts } of made.genes) {
    const [{ id, proteinId }] = transcripts;
    for (let more = random.int(0, 7); more > 0; more--) {
      transcripts.push({ ...random.pick(transcripts), id: id + more, proteinId: proteinId + more });
    }
  }
  return made;
}

export function writeSources(
  folder: string,
  { genome, genes }: MadeUpGenome,
  sites: Map<string, Int32Array>,
  random: Random,
): Partial<BuildOptions> {
  const write = (name: string, lines: Iterable<string>): InputFile => {
    writeLines(`${folder}/${name}`, lines);
    return inputFile(`${folder}/${name}`);
  };
  /** `describe` gives what follows ALT, for the sites that the source lists. */
  function* records(
    describe: (site: number, id: number, isSnv: boolean) => string | false,
  ): Generator<string> {
    let id = 0;
    for (const [contig, ofContig] of sites) {
      for (const site of ofContig) {
        const position = Math.floor(site / SITE_STEP);
        const { ref, alt } = alleleAt(genome, contig, position, Boolean(site & SITE.coding));
        const text = describe(site, ++id, ref.length + alt.length === 2);
        if (text) yield `${contigKey(contig)}\t${position}\t${text.replace("ALLELE", `${ref}\t${alt}`)}`;
      }
    }
  }
  function* vcf(describe: Parameters<typeof records>[0]): Generator<string> {
    yield "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO";
    yield* records(describe);
  }
  // One gene's rows lend their scores to all.
  const [header, ...scored] = dbnsfpText([], [genes[0]], genome, random).trimEnd().split("\n");
  function* predictors(): Generator<string> {
    yield header;
    yield* records((site, _, isSnv) =>
      isSnv && site & SITE.coding && random.chance(0.7)
        ? ["ALLELE", ...random.pick(scored).split("\t").slice(4)].join("\t")
        : false
    );
  }
  const bands = cytobands(genome, genes);
  return {
    assembly: "Bench1",
    synthetic: true,
    fasta: write("genome.fa", [fastaText(genome).trimEnd()]),
    genes: write("genes.gff3", [gff3Text(genes, genome)]),
    cytobands: write("cytobands.txt", [cytobandText(bands).trimEnd()]),
    constraint: write("constraint.tsv", [constraintText(genes, random)]),
    dosage: write("dosage.tsv", [dosageText(genes, bands)]),
    dbnsfp: [write("dbnsfp.tsv", predictors())],
    dbsnp: write("dbsnp.vcf", vcf((_, id) => `rs${id}\tALLELE\t.\t.\tRS=${id}`)),
    gnomad: [write("gnomad.vcf", vcf((site) => `.\tALLELE\t.\tPASS\t${frequencies(site, random)}`))],
    clinvar: write(
      "clinvar.vcf",
      vcf((site, id) =>
        random.chance(site & SITE.captured ? 0.25 : 0.005) &&
        `${id}\tALLELE\t.\t.\t${assertion(site, random)}`
      ),
    ),
  };
}

function frequencies(site: number, random: Random): string {
  const frequency = site & SITE.rare ? random.logBetween(1e-5, 0.005) : random.logBetween(0.03, 0.8);
  let [count, size, byPopulation] = [0, 0, ""];
  for (const population of POPULATIONS) {
    const number = POPULATION_SIZES[population];
    const carried = Math.round(number * frequency * random.between(0.7, 1.2));
    [count, size] = [count + carried, size + number];
    byPopulation += `;AC_${population}=${carried};AN_${population}=${number}`;
  }
  return `AC=${count};AN=${size};nhomalt=${Math.floor(count * frequency / 2)}${byPopulation}`;
}

function assertion(site: number, random: Random): string {
  const significance = !(site & SITE.rare)
    ? "Benign"
    : random.chance(0.02)
    ? "Pathogenic"
    : random.pick(["Uncertain_significance", "Likely_benign"]);
  return `CLNDN=Made-up_condition|not_provided;CLNREVSTAT=${random.pick(REVIEW)};CLNSIG=${significance}`;
}
