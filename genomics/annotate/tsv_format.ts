import type { TranscriptEffect } from "../../contract/effects.ts";
import { withoutVersion } from "../genes/transcript.ts";
import {
  type AnnotationFormat,
  EFFECT_FIELDS,
  effectFields,
  INTERGENIC_FIELDS,
} from "./annotation_format.ts";

const INTERGENIC = INTERGENIC_FIELDS.join("\t");
const BLANK = "\t".repeat(EFFECT_FIELDS.length - 1);

/** One row per allele and transcript, spelled as Ensembl VEP spells it so that the two can be compared. */
export const tsvFormat: AnnotationFormat = {
  header: ["chrom", "pos", "ref", "alt", ...EFFECT_FIELDS].join("\t") + "\n",
  lines({ contig, position, ref }, alleles): string {
    let text = "";
    for (const { alt, effects, unannotated } of alleles) {
      const allele = `${contig}\t${position}\t${ref}\t${alt}\t`;
      if (effects.length === 0) text += `${allele}${unannotated ? BLANK : INTERGENIC}\n`;
      for (const effect of effects) text += `${allele}${fields(effect)}\n`;
    }
    return text;
  },
};

function fields(effect: TranscriptEffect): string {
  const { source, transcript, protein } = effect;
  if (source !== "ensembl") return effectFields(effect, "\t");
  // VEP leaves the version out of an Ensembl Feature, and writes 1 where the model gives a protein none.
  const versioned = protein && !protein.includes(".") ? `${protein}.1` : protein;
  return effectFields(effect, "\t", withoutVersion(transcript), versioned);
}
