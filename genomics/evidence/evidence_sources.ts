import type { Allele } from "../../contract/effects.ts";
import type { Evidence } from "../../contract/evidence.ts";
import type { SourceKind } from "../../contract/reference.ts";
import { sourcePath } from "../reference/layout.ts";
import type { Reference } from "../reference/open_reference.ts";
import { Clinvar } from "./clinvar/clinvar.ts";
import { Cytobands } from "./cytobands.ts";
import { parsePredictors } from "./dbnsfp/predictors.ts";
import { GeneFacts } from "./genes/gene_facts.ts";
import { Gnomad } from "./gnomad/gnomad.ts";
import { SiteTable } from "./sites/site_table.ts";

/** A reference's look-ups. A source that is not installed is undefined. */
export interface EvidenceSources extends Disposable {
  clinvar?: Clinvar;
  gnomad?: Gnomad;
  cytobands?: Cytobands;
  geneFacts: GeneFacts;
  /** All that the sources hold on a normalised allele and on the genes in its reach. */
  find(allele: Allele, genes: { gene: string }[]): Evidence;
}

export async function openEvidence(reference: Reference): Promise<EvidenceSources> {
  const geneFacts = await GeneFacts.open(reference);
  const cytobands = await Cytobands.open(reference);
  using opening = new DisposableStack();
  const table = (kind: SourceKind): SiteTable | undefined =>
    reference.manifest.sources[kind] && opening.use(new SiteTable(sourcePath(reference.dir, kind)));
  const [clinvarTable, gnomadTable] = [table("clinvar"), table("gnomad")];
  const [dbsnp, dbnsfp, cosmic] = [table("dbsnp"), table("dbnsfp"), table("cosmic")];
  const clinvar = clinvarTable && new Clinvar(clinvarTable);
  const gnomad = gnomadTable && new Gnomad(gnomadTable);
  const tables = opening.move();

  function find(allele: Allele, genes: { gene: string }[]): Evidence {
    const evidence: Evidence = gnomad?.find(allele) ?? {};
    const entry = clinvar?.find(allele);
    if (entry) evidence.clinvar = entry.record;

    // When dbSNP merges two ids it keeps the lower.
    const rsNumbers = dbsnp?.find(allele);
    const rsId = rsNumbers?.length ? `rs${Math.min(...rsNumbers.map(Number))}` : entry?.rsId;
    if (rsId) evidence.dbsnp = rsId;

    const cosmicId = cosmic?.find(allele)[0];
    if (cosmicId) evidence.cosmic = cosmicId;

    const rows = dbnsfp?.find(allele);
    if (rows?.length) {
      evidence.predictors = parsePredictors(rows);
      evidence.revel = evidence.predictors.find(({ name }) => name === "REVEL")?.score;
    }

    const band = cytobands?.overlapping(allele.contig, allele.position, allele.position)[0];
    if (band) evidence.cytoband = band.name;

    for (const { gene } of genes) {
      const summary = geneFacts.summaryOf(gene);
      if (summary) (evidence.geneFacts ??= []).push(summary);
    }
    return evidence;
  }

  return { clinvar, gnomad, cytobands, geneFacts, find, [Symbol.dispose]: () => tables.dispose() };
}
