import { CLASS_LABELS } from "../../contract/classes.ts";
import type { CnvCall } from "../../contract/cnv.ts";
import { Cytobands } from "../evidence/cytobands.ts";
import { GeneFacts } from "../evidence/genes/gene_facts.ts";
import { GeneModel } from "../genes/gene_model.ts";
import type { Reference } from "../reference/open_reference.ts";
import { type DosageGene, suggestClass } from "./dosage_class.ts";
import { touchedGenes } from "./touched_genes.ts";

/** What the reads or a VCF say of a CNV, before the reference is asked. */
export type MeasuredCnv = Omit<
  CnvCall,
  | "coordinates"
  | "length"
  | "genes"
  | "geneDetails"
  | "cytoband"
  | "omimMorbid"
  | "dosageClass"
  | "dosageLabel"
  | "dosageReason"
>;

export interface CnvSources {
  isSomatic: boolean;
  genes?: GeneModel;
  facts?: GeneFacts;
  cytobands?: Cytobands;
  hasDosage?: boolean;
  hasOmim?: boolean;
}

export async function openCnvSources(
  reference: Reference | undefined,
  type = "germline",
): Promise<CnvSources> {
  const isSomatic = type === "somatic";
  if (!reference) return { isSomatic };
  const { sources } = reference.manifest;
  return {
    isSomatic,
    genes: reference.geneModelPath ? GeneModel.open(reference.geneModelPath) : undefined,
    facts: await GeneFacts.open(reference),
    cytobands: await Cytobands.open(reference),
    hasDosage: Boolean(sources.dosage),
    hasOmim: Boolean(sources.hpoGenes),
  };
}

export function describeCnv(cnv: MeasuredCnv, sources: CnvSources): CnvCall {
  const { contig, start, end } = cnv;
  const touched = (sources.genes ? touchedGenes(sources.genes, contig, cnv) : [])
    .map((gene): DosageGene => ({ ...gene, facts: sources.facts?.summaryOf(gene.gene) }))
    .sort((a, b) => weight(b) - weight(a));
  const geneDetails = touched.map(({ coding: _coding, facts, ...gene }) => ({
    ...gene,
    omimMorbid: sources.hasOmim ? facts?.omimMorbid ?? false : null,
  }));
  const bands = sources.cytobands?.overlapping(contig, start, end).map(({ name }) => name) ?? [];
  const [dosageClass, dosageReason] = classify(cnv, touched, sources);
  return {
    ...cnv,
    coordinates: `${contig}:${start}-${end}`,
    length: end - start + 1,
    genes: geneDetails.map(({ gene }) => gene),
    geneDetails,
    cytoband: bands.length > 1 ? `${bands[0]}-${bands.at(-1)!.replace(/^[^pq]+/, "")}` : bands[0] ?? null,
    omimMorbid: sources.hasOmim && sources.genes ? geneDetails.some(({ omimMorbid }) => omimMorbid) : null,
    dosageClass,
    dosageLabel: dosageClass === null ? "Not classified" : CLASS_LABELS[dosageClass],
    dosageReason,
  };
}

/** A table shows the first few genes only. */
function weight({ facts, coding, exons }: DosageGene): number {
  const isSensitive = facts?.haploinsufficiency === 3 || facts?.triplosensitivity === 3;
  return (exons ? 8 : 0) + (isSensitive ? 4 : 0) + (facts?.omimMorbid ? 2 : 0) + (coding ? 1 : 0);
}

function classify(
  { cnvKind, copyNumber }: MeasuredCnv,
  genes: DosageGene[],
  sources: CnvSources,
): [number | null, string] {
  if (sources.isSomatic) return [null, "Dosage classes are for germline changes."];
  if (!sources.genes) return [null, "No gene model is installed, so its genes are not known."];
  if (!sources.hasDosage) return [null, "ClinGen's dosage list is not installed in the reference."];
  if (cnvKind === "cnv") return [null, "The VCF does not say whether it is a loss or a gain."];
  return suggestClass({ cnvKind, copyNumber }, genes);
}
