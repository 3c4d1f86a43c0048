import type { PredictorRow, TranscriptRow } from "../../contract/api/variants.ts";
import { effectFields } from "./effect_fields.ts";
import type { LocatedVariant } from "./locate_variant.ts";

const SOURCE_CODES = { refseq: 1, ensembl: -1, other: 0 } as const;
const PREDICTION_TONES = { damaging: "danger", uncertain: "warning", tolerated: "success" } as const;

/** `er` 1 keeps RefSeq's transcripts and those that MANE pairs with one; -1 keeps Ensembl's. */
export function transcriptRows({ annotation }: LocatedVariant, er = 0): TranscriptRow[] {
  return (annotation?.transcripts ?? []).map((effect, index) => ({
    ...effectFields(effect),
    biotype: effect.biotype,
    er: SOURCE_CODES[effect.source],
    shown: index === 0,
  })).filter((row) => er === 0 || row.er === er || (er === SOURCE_CODES.refseq && row.refseq !== null));
}

export function predictorRows({ annotation }: LocatedVariant): PredictorRow[] {
  return (annotation?.predictors ?? []).map((
    { name, group, prediction, rankScore, score, rawPrediction },
  ) => ({
    predictor: name,
    category: group,
    predictionCode: prediction ?? null,
    rankScore: rankScore ?? null,
    rawScore: score ?? null,
    rawPrediction: rawPrediction ?? null,
    predBg: prediction ? PREDICTION_TONES[prediction] : null,
  })).sort((a, b) => b.category - a.category);
}
