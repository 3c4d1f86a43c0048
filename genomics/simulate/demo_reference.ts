import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type InputFile, inputFile } from "../formats/input_file.ts";
import { sortTargets } from "../formats/read_targets.ts";
import { type CaptureTarget, withCaptureBias } from "./capture_fragments.ts";
import { DEMO_CONTIGS, DEMO_GENES, type DemoGene, TUMOUR_GENES } from "./demo_genes.ts";
import { clinvarText } from "./files/clinvar_text.ts";
import { cytobands, cytobandText } from "./files/cytobands.ts";
import { dbnsfpText } from "./files/dbnsfp_text.ts";
import { dbsnpText } from "./files/dbsnp_text.ts";
import { constraintText, dosageText } from "./files/gene_tables.ts";
import { bedText, codingTargets, fastaText, gff3Text, type NamedRegion } from "./files/genome_files.ts";
import { gnomadText } from "./files/gnomad_text.ts";
import { genePhenotypeText, icdText, oboText } from "./files/phenotype_files.ts";
import type { NumberedVariant } from "./known_variant.ts";
import { knownVariants } from "./known_variants.ts";
import type { Sequences } from "./memory_genome.ts";
import { Random } from "./random.ts";
import { type DemoRepeats, planDemoRepeats } from "./repeats/demo_repeats.ts";
import { repeatPlace, repeatTarget, withRepeats } from "./repeats/planted_repeats.ts";
import { simulateGenome } from "./simulate_genome.ts";

/** The made-up genome and what is known about it, in memory. */
export interface DemoPanel {
  genome: Sequences;
  genes: DemoGene[];
  variants: NumberedVariant[];
  /** The coding exons, with the capture bias that all samples share. */
  regions: (NamedRegion & Required<CaptureTarget>)[];
  repeats: DemoRepeats;
  /** The tumour panel: the exons of two genes, and the microsatellites. */
  tumourRegions: NamedRegion[];
}

type SingleSource =
  | "fasta"
  | "genes"
  | "clinvar"
  | "dbsnp"
  | "hpo"
  | "hpoGenes"
  | "icd11"
  | "constraint"
  | "dosage"
  | "cytobands";

export interface DemoReference extends DemoPanel {
  /** Spreads into the options of `buildReference`. */
  sources: Record<SingleSource, InputFile> & Record<"gnomad" | "dbnsfp", InputFile[]> & {
    assembly: string;
    synthetic: true;
  };
  /** The BED file of the coding exons. */
  targets: InputFile;
  /** The place of the poly-T tract, and a BED file of the coding exons and the tract. */
  polyT: { place: string; targets: InputFile };
  /** The BED file of the tumour panel. */
  tumourTargets: InputFile;
}

export function demoPanel(seed: number | string): DemoPanel {
  const random = new Random(seed);
  const { genome: plain, genes } = simulateGenome({
    contigs: DEMO_CONTIGS,
    plans: DEMO_GENES,
    random: random.fork("genome"),
  });
  const repeats = planDemoRepeats(plain, genes, random.fork("repeats"));
  const genome = withRepeats(plain, [repeats.tract, ...repeats.microsatellites]);
  const regions = withCaptureBias(codingTargets(genes, genome), random.fork("capture"));
  return {
    genome,
    genes,
    variants: knownVariants(genes, genome, random.fork("variants")),
    regions,
    repeats,
    tumourRegions: inGenomeOrder([
      ...regions.filter(({ name }) => TUMOUR_GENES.includes(name.split("_")[0])),
      ...repeats.microsatellites.map((site, index) => ({ ...repeatTarget(site), name: `MSI_${index + 1}` })),
    ]),
  };
}

function inGenomeOrder(regions: NamedRegion[]): NamedRegion[] {
  return sortTargets(regions, DEMO_CONTIGS.map(({ name }) => name)) as NamedRegion[];
}

/** Names the files that `simulateDemoReference` writes into the folder `out`. */
export function demoReferenceIn(out: string, panel: DemoPanel): DemoReference {
  const file = (name: string): InputFile => inputFile(join(out, `synthetic.${name}`));
  return {
    ...panel,
    targets: file("targets.bed"),
    polyT: { place: repeatPlace(panel.repeats.tract), targets: file("targets_polyt.bed") },
    tumourTargets: file("tumour_targets.bed"),
    sources: {
      assembly: "Demo1",
      synthetic: true,
      fasta: file("genome.fa"),
      genes: file("genes.gff3"),
      clinvar: file("clinvar.vcf"),
      gnomad: [file("gnomad.vcf")],
      dbsnp: file("dbsnp.vcf"),
      dbnsfp: [file("dbnsfp.tsv")],
      hpo: file("hp.obo"),
      hpoGenes: file("genes_to_phenotype.txt"),
      icd11: file("icd11.txt"),
      constraint: file("constraint.tsv"),
      dosage: file("dosage.tsv"),
      cytobands: file("cytobands.txt"),
    },
  };
}

/** Writes the source files of a made-up reference into the folder `out`. */
export async function simulateDemoReference(
  { out, seed }: { out: string; seed: number | string },
): Promise<DemoReference> {
  const reference = demoReferenceIn(out, demoPanel(seed));
  const { genome, genes, variants, regions, repeats: { tract }, sources } = reference;
  const withTract = inGenomeOrder([...regions, { ...repeatTarget(tract), name: "PolyT" }]);
  const random = new Random(seed);
  const bands = cytobands(genome, genes);
  const texts: [InputFile, string][] = [
    [reference.targets, bedText(regions)],
    [reference.polyT.targets, bedText(withTract)],
    [reference.tumourTargets, bedText(reference.tumourRegions)],
    [sources.fasta, fastaText(genome)],
    [sources.genes, gff3Text(genes, genome)],
    [sources.clinvar, clinvarText(variants, genes, genome)],
    [sources.gnomad[0], gnomadText(variants, genome)],
    [sources.dbsnp, dbsnpText(variants, genome)],
    [sources.dbnsfp[0], dbnsfpText(variants, genes, genome, random.fork("predictors"))],
    [sources.hpo, oboText()],
    [sources.hpoGenes, genePhenotypeText(genes)],
    [sources.icd11, icdText()],
    [sources.constraint, constraintText(genes, random.fork("constraint"))],
    [sources.dosage, dosageText(genes, bands)],
    [sources.cytobands, cytobandText(bands)],
  ];
  await mkdir(out, { recursive: true });
  for (const [{ path }, text] of texts) await writeFile(path, text);
  return reference;
}
