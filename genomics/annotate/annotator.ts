import type { Annotation } from "../../contract/annotation.ts";
import type { Allele, Effects } from "../../contract/effects.ts";
import { acmgSuggester } from "../acmg/acmg_suggester.ts";
import { type EvidenceSources, openEvidence } from "../evidence/evidence_sources.ts";
import { GeneModel } from "../genes/gene_model.ts";
import { Genome } from "../genome/genome.ts";
import { type Reference, requireGenome } from "../reference/open_reference.ts";
import { findEffects } from "./find_effects.ts";
import { sequenceContext } from "./sequence_context.ts";

export interface Annotator extends Disposable {
  genome: Genome;
  /** Undefined where the reference has no gene model. No allele has transcripts then. */
  genes?: GeneModel;
  evidence: EvidenceSources;
  /** Takes normalised alleles. Sorted input is the fast path; any order is right. */
  annotate(alleles: Allele[]): Promise<Annotation[]>;
}

export async function openAnnotator(reference: Reference): Promise<Annotator> {
  requireGenome(reference, "Annotating variants");
  using opening = new DisposableStack();
  const genome = opening.use(Genome.open(reference.fastaPath));
  const genes = reference.geneModelPath === undefined ? undefined : GeneModel.open(reference.geneModelPath);
  const evidence = opening.use(await openEvidence(reference));
  const files = opening.move();
  const suggestAcmg = acmgSuggester({ genome, genes, evidence, installed: reference.manifest.sources });

  function annotateOne(allele: Allele): Annotation {
    const effects: Effects = genes
      ? findEffects(allele, genome, genes)
      : { transcripts: [], genes: [], worseElsewhere: false, ...sequenceContext(allele, genome) };
    const annotation: Annotation = Object.assign(effects, evidence.find(allele, effects.genes));
    annotation.acmg = suggestAcmg(allele, annotation);
    return annotation;
  }

  return {
    genome,
    genes,
    evidence,
    annotate: (alleles) => Promise.try(() => alleles.map(annotateOne)),
    [Symbol.dispose]: () => files.dispose(),
  };
}
