import type { EffectFields } from "../../contract/api/variant_row.ts";
import type { TranscriptEffect } from "../../contract/effects.ts";

export function effectFields(effect: Partial<TranscriptEffect>): EffectFields {
  return {
    gene: effect.gene ?? null,
    transcript: effect.transcript ?? null,
    refseq: effect.refseq ?? null,
    protein: effect.protein ?? null,
    transcriptTag: effect.tag ?? null,
    transcriptCaution: effect.caution ?? null,
    consequence: effect.consequences?.[0] ?? null,
    consequences: effect.consequences ?? [],
    impact: effect.impact ?? null,
    exon: effect.exon ?? null,
    intron: effect.intron ?? null,
    hgvsc: effect.hgvsc ?? null,
    hgvscFull: effect.hgvsc ? `${effect.transcript}:${effect.hgvsc}` : null,
    hgvsp: effect.hgvsp ?? null,
    cdnaPosition: effect.cdnaPosition ?? null,
    cdsPosition: effect.cdsPosition ?? null,
    proteinPosition: effect.proteinPosition ?? null,
    aminoAcids: effect.aminoAcids ?? null,
    codons: effect.codons ?? null,
    distance: effect.distance ?? null,
  };
}
