import type { Annotation } from "../../contract/annotation.ts";
import type { Allele, TranscriptEffect } from "../../contract/effects.ts";
import type { GeneSummary } from "../../contract/evidence.ts";
import type { SourceKind } from "../../contract/reference.ts";
import type { EvidenceSources } from "../evidence/evidence_sources.ts";
import type { GeneModel } from "../genes/gene_model.ts";
import type { Transcript } from "../genes/transcript.ts";
import type { Genome } from "../genome/genome.ts";
import type { KnownVariant } from "./known_variants.ts";

export interface AcmgSources {
  genome: Genome;
  genes?: GeneModel;
  evidence: EvidenceSources;
  installed: Partial<Record<SourceKind, unknown>>;
}

/** A variant to judge. */
export interface Subject {
  sources: AcmgSources;
  allele: Allele;
  annotation: Annotation;
  /** Of the shown transcript's gene. */
  facts?: GeneSummary;
}

/** A variant that changes the protein of its shown transcript, or one of its splice sites. */
export interface CodingSubject extends Subject {
  effect: TranscriptEffect;
  transcript: Transcript;
  /** What ClinVar knows of the transcript, never the variant's own record. Absent without ClinVar. */
  others?: KnownVariant[];
}
