import { type ReferenceKind, SOURCE_LABELS, type SourceKind } from "../../contract/reference.ts";
import { CLINVAR_FORMAT } from "../evidence/clinvar/clinvar.ts";
import { compileCytobands } from "../evidence/cytobands.ts";
import { readDbnsfp } from "../evidence/dbnsfp/read_dbnsfp.ts";
import { compileConstraint } from "../evidence/genes/compile_constraint.ts";
import { compileDosage } from "../evidence/genes/compile_dosage.ts";
import { compileValidity } from "../evidence/genes/compile_validity.ts";
import { GNOMAD_FORMAT } from "../evidence/gnomad/gnomad_record.ts";
import { COSMIC_FORMAT, DBSNP_FORMAT } from "../evidence/identifier_formats.ts";
import { compileSites, type SiteReader } from "../evidence/sites/compile_sites.ts";
import { vcfReader } from "../evidence/sites/vcf_reader.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { compileTaxonomy } from "../microbiome/compile_taxonomy.ts";
import { compileHpoDiseases, compileHpoGenes } from "../ontology/compile_hpo_links.ts";
import { compileHpoTerms } from "../ontology/compile_hpo_terms.ts";
import { compileIcd11 } from "../ontology/compile_icd11.ts";
import { checkBuild } from "./check_build.ts";
import { compileGenes, keepMane, keptOriginal } from "./compile_genes.ts";
import type { SourceAccount, SourceContext } from "./source_context.ts";
import { flagOf, type SourceFiles } from "./source_files.ts";
import type { VersionBuilder } from "./version_builder.ts";
import { writeGenome } from "./write_genome.ts";

const TABLES: [ReferenceKind, (file: InputFile, context: SourceContext) => Promise<SourceAccount>][] = [
  ["mane", keepMane],
  ["hpo", compileHpoTerms],
  ["hpoGenes", compileHpoGenes],
  ["hpoAnnotations", compileHpoDiseases],
  ["icd11", compileIcd11],
  ["constraint", compileConstraint],
  ["dosage", compileDosage],
  ["validity", compileValidity],
  ["cytobands", compileCytobands],
  ["taxonomy", compileTaxonomy],
];

const SITES: [SourceKind, SiteReader][] = [
  ["clinvar", vcfReader(CLINVAR_FORMAT)],
  ["cosmic", vcfReader(COSMIC_FORMAT)],
  ["dbnsfp", readDbnsfp],
  ["dbsnp", vcfReader(DBSNP_FORMAT)],
  ["gnomad", vcfReader(GNOMAD_FORMAT)],
];
const SITE_KINDS: ReferenceKind[] = SITES.map(([kind]) => kind);

/** Prepares the given sources and carries over the rest. The quick ones go first, so that faults show early. */
export async function prepareSources(given: SourceFiles, version: VersionBuilder): Promise<void> {
  const { context, previous } = version;
  const willHave = (kind: ReferenceKind): boolean => given.has(kind) || !!previous?.manifest.sources[kind];
  for (const kind of given.keys()) {
    const needed = kind === "mane"
      ? "genes"
      : kind === "genes" || SITE_KINDS.includes(kind)
      ? "fasta"
      : undefined;
    if (needed && !willHave(needed)) {
      throw new InputError(
        `${flagOf(kind)} needs the ${
          SOURCE_LABELS[needed].toLowerCase()
        }, and this reference has none yet. ` +
          `Give ${flagOf(needed)} too.`,
      );
    }
  }

  for (const [kind, compile] of TABLES) {
    const files = given.get(kind);
    await (files ? version.prepare(kind, files, () => compile(files[0], context)) : version.carry(kind));
  }
  const sameGenome = await prepareGenome(given, version);
  await prepareGenes(given, version, sameGenome);
  for (const [kind, read] of SITES) {
    const files = given.get(kind);
    await (files
      ? version.prepare(kind, files, () => compileSites(kind, files, read, context))
      : version.carry(kind));
  }
}

/** Says whether the genome is that of the previous version. */
async function prepareGenome(given: SourceFiles, version: VersionBuilder): Promise<boolean> {
  const before = version.previous?.manifest.sources ?? {};
  const fasta = given.get("fasta")?.[0];
  if (fasta) {
    await version.prepare("fasta", [fasta], async () => {
      const contigs = await writeGenome(fasta, version.context.dir);
      checkBuild(fasta, version.context.assembly, { contigs });
      return { records: contigs.length };
    });
  }
  if (!fasta || version.sources.fasta?.digest === before.fasta?.digest) {
    await version.carry("fasta");
    await version.carryAlignerIndex();
    return true;
  }
  // These were cut to the earlier genome and aligned on it, so on this one they would miss variants.
  const stale = SITE_KINDS.filter((kind) => before[kind] && !given.has(kind));
  if (stale.length === 0) return false;
  throw new InputError(
    `${fasta.name} is not the genome that this reference's variants were placed on. ` +
      `Give ${stale.map(flagOf).join(", ")} again with it, or build into a new folder.`,
  );
}

async function prepareGenes(given: SourceFiles, version: VersionBuilder, sameGenome: boolean): Promise<void> {
  const { context, previous, sources } = version;
  if (sameGenome && !given.has("genes") && !given.has("mane")) return await version.carry("genes");
  const before = previous?.manifest.sources.genes;
  const genes = given.get("genes")?.[0] ?? (before && keptOriginal(previous.dir, "genes", before.file));
  const mane = sources.mane && keptOriginal(context.dir, "mane", sources.mane.file);
  if (genes) await version.prepare("genes", [genes], () => compileGenes(genes, mane, context));
}
