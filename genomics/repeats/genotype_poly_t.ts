import { polyTAlleleName, type PolyTResult } from "../../contract/poly_t.ts";
import { formatCount } from "../formats/format_count.ts";
import { reverseComplement } from "../genome/sequence.ts";
import type { PolyTTract } from "./locate_poly_t.ts";
import { fitPolyT, isSame, type Lengths, type Observation, type PolyTFit } from "./poly_t_model.ts";
import type { SpanningReads } from "./spanning_reads.ts";

const MIN_READS = 10;
const CONFIDENT = { reads: 20, log10Odds: 2, share: 0.25, excess: 0.1, unread: 0.35 };
/** Read errors scatter. One irregular sequence in this share of the reads is an allele. */
const IRREGULAR_ALLELE = { share: 0.15, reads: 3 };
const CONFIRM = "Confirm the genotype by another method.";

/** The genotype of the TG and poly-T tract, from the reads that span it. */
export function genotypePolyT(
  { place, strand }: Pick<PolyTTract, "place" | "strand">,
  { sequences, unreadable }: SpanningReads,
): PolyTResult {
  const observations: Observation[] = [];
  const irregular = { bases: "", reads: 0, total: 0 };
  for (const [forward, reads] of sequences) {
    const bases = strand === 1 ? forward : reverseComplement(forward);
    const parts = /^((?:TG)+)(T+)$/.exec(bases);
    if (parts) observations.push({ tg: parts[1].length / 2, t: parts[2].length, reads });
    else {
      irregular.total += reads;
      if (reads > irregular.reads) Object.assign(irregular, { bases, reads });
    }
  }
  const coverage = observations.reduce((sum, { reads }) => sum + reads, 0);
  const spanning = coverage + irregular.total;
  const noResult = (reason: string): PolyTResult => ({ status: "no_result", place, coverage, reason });
  if (irregular.reads >= Math.max(IRREGULAR_ALLELE.reads, IRREGULAR_ALLELE.share * spanning)) {
    return noResult(
      `${irregular.reads} of the ${spanning} reads that span ${place} read ${
        irregular.bases || "no bases"
      } ` +
        "there, which is not TG repeats followed by Ts. Look for another variant in the tract.",
    );
  }
  if (coverage < MIN_READS) {
    return noResult(
      `The tract at ${place} was read whole in ${formatCount(coverage, "read")}, and a genotype needs ` +
        `${MIN_READS}. Check that the panel covers it, or sequence deeper.`,
    );
  }

  const fit = fitPolyT(observations);
  const [first, second] = fit.alleles;
  const shares = isSame(first, second) ? [1, 1] : [fit.share, 1 - fit.share];
  const doubts = findDoubts(fit, coverage, irregular.total + unreadable);
  return {
    status: "genotyped",
    place,
    genotype: genotypeName(fit.alleles),
    alleles: [{ ...first, frequency: rounded(shares[0]) }, { ...second, frequency: rounded(shares[1]) }],
    coverage,
    confidence: doubts.length === 0 ? "HIGH" : "LOW",
    doubts: doubts.length === 0 ? [] : [...doubts, CONFIRM],
  };
}

function findDoubts({ share, runnerUp, excess }: PolyTFit, coverage: number, unread: number): string[] {
  const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;
  const minor = Math.min(share, 1 - share);
  const lost = unread / (coverage + unread);
  return [
    coverage < CONFIDENT.reads && `Only ${coverage} reads span the tract.`,
    runnerUp.log10Odds < CONFIDENT.log10Odds && `${genotypeName(runnerUp.alleles)} also fits the reads.`,
    minor < CONFIDENT.share && `One allele has only ${percent(minor)} of the reads.`,
    excess.share > CONFIDENT.excess && `More reads show ${polyTAlleleName(excess)} than stutter explains.`,
    lost > CONFIDENT.unread &&
    `The tract could not be read in ${percent(lost)} of the reads over it, so an allele may be missing.`,
  ].filter((doubt) => doubt !== false);
}

function genotypeName(alleles: Lengths[]): string {
  return alleles.map(polyTAlleleName).join("/");
}

function rounded(share: number): number {
  return Math.round(1000 * share) / 1000;
}
