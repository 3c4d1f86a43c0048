import { type Predictor, PREDICTOR_GROUPS } from "../../../contract/evidence.ts";

type Prediction = Predictor["prediction"];

export interface PredictorColumns {
  name: string;
  group: Predictor["group"];
  /** Each with the names that dbNSFP 4.x has used for it. */
  score: string[];
  rankScore: string[];
  prediction: string[];
  /** A lower score is the more damaging. */
  inverted?: boolean;
  /** Codes beside D, T, N and B, or in place of their usual meaning. */
  codes?: Record<string, Prediction>;
  /** For a predictor without codes: the scores up to which it says tolerated, and from which damaging. */
  cutoffs?: [tolerated: number, damaging: number];
}

const { metascore: METASCORE, function: FUNCTION, conservation: CONSERVATION } = PREDICTOR_GROUPS;
const USUAL_CODES: Record<string, Prediction> = {
  D: "damaging",
  T: "tolerated",
  N: "tolerated",
  B: "tolerated",
};

/** Payloads follow this order, so a new predictor goes at the end. */
export const PREDICTOR_COLUMNS: PredictorColumns[] = [
  // The supporting thresholds of Pejaver et al. 2022.
  predictor("REVEL", METASCORE, { cutoffs: [0.29, 0.644] }),
  predictor("BayesDel_addAF", METASCORE),
  predictor("BayesDel_noAF", METASCORE),
  predictor("MetaRNN", METASCORE),
  predictor("MetaSVM", METASCORE),
  predictor("MetaLR", METASCORE),
  predictor("ClinPred", METASCORE),
  predictor("M-CAP", METASCORE),
  predictor("CADD", METASCORE, { score: ["CADD_phred"], rankScore: ["CADD_raw_rankscore"] }),
  predictor("AlphaMissense", FUNCTION, {
    codes: { P: "damaging", LP: "damaging", A: "uncertain", LB: "tolerated" },
  }),
  predictor("SIFT", FUNCTION, { inverted: true }),
  predictor("SIFT4G", FUNCTION, { inverted: true }),
  predictor("Polyphen2_HDIV", FUNCTION, { codes: { P: "uncertain" } }),
  predictor("Polyphen2_HVAR", FUNCTION, { codes: { P: "uncertain" } }),
  predictor("MutationTaster", FUNCTION, { codes: { A: "damaging", P: "tolerated" } }),
  predictor("MutationAssessor", FUNCTION, { codes: { H: "damaging", M: "damaging", L: "tolerated" } }),
  predictor("PROVEAN", FUNCTION, { inverted: true }),
  predictor("FATHMM", FUNCTION, { inverted: true }),
  predictor("fathmm-MKL_coding", FUNCTION, { name: "FATHMM-MKL" }),
  predictor("fathmm-XF_coding", FUNCTION, { name: "FATHMM-XF" }),
  predictor("LRT", FUNCTION, { inverted: true, codes: { U: "uncertain" } }),
  predictor("PrimateAI", FUNCTION),
  predictor("DEOGEN2", FUNCTION),
  predictor("LIST-S2", FUNCTION),
  predictor("ESM1b", FUNCTION, { inverted: true }),
  predictor("VEST4", FUNCTION),
  predictor("MutPred", FUNCTION),
  predictor("MVP", FUNCTION),
  predictor("DANN", FUNCTION),
  conservation("GERP++", "GERP++_RS"),
  conservation("phyloP vertebrates", "phyloP100way_vertebrate"),
  conservation("phyloP mammals", "phyloP470way_mammalian", "phyloP30way_mammalian"),
  conservation("phyloP primates", "phyloP17way_primate"),
  conservation("phastCons vertebrates", "phastCons100way_vertebrate"),
  conservation("phastCons mammals", "phastCons470way_mammalian", "phastCons30way_mammalian"),
  conservation("phastCons primates", "phastCons17way_primate"),
  conservation("SiPhy", "SiPhy_29way_logOdds"),
];

export function predictionOf(columns: PredictorColumns, code?: string, score?: number): Prediction {
  if (code !== undefined) return columns.codes?.[code] ?? USUAL_CODES[code];
  if (!columns.cutoffs || score === undefined) return undefined;
  const [tolerated, damaging] = columns.cutoffs;
  return score >= damaging ? "damaging" : score <= tolerated ? "tolerated" : "uncertain";
}

function predictor(
  stem: string,
  group: Predictor["group"],
  rest?: Partial<PredictorColumns>,
): PredictorColumns {
  return {
    name: stem.replace("_", " "),
    group,
    score: [`${stem}_score`],
    rankScore: [`${stem}_rankscore`, `${stem}_converted_rankscore`],
    prediction: [`${stem}_pred`],
    ...rest,
  };
}

function conservation(name: string, ...score: string[]): PredictorColumns {
  return {
    name,
    group: CONSERVATION,
    score,
    rankScore: score.map((stem) => `${stem}_rankscore`),
    prediction: [],
  };
}
