import type { AcmgFinding } from "../../contract/acmg.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import type { GnomadFrequency } from "../../contract/evidence.ts";
import { MIN_ALLELE_NUMBER } from "../evidence/gnomad/gnomad.ts";
import { RECESSIVE } from "./disease_mechanism.ts";
import { finding, unmet } from "./finding.ts";
import type { Subject } from "./subject.ts";

const COMMON = 0.05;
/** Wide enough for the commonest alleles of cystic fibrosis and of moderate cancer risk. */
const TOO_FREQUENT = { dominant: 0.005, other: 0.02 };
const RARE = { recessive: 0.0005, other: 0.00002 };
/** One-sided, 95%. */
const Z = 1.645;

/** ClinGen's exceptions to BA1. BTD's is numbered from either of two start codons. */
const COMMON_BUT_SUSPECT = new Set([
  "ACAD9 c.-44_-41dup",
  "ACADS c.511C>T",
  "BTD c.1270G>C",
  "BTD c.1330G>C",
  "GJB2 c.109G>A",
  "HFE c.187C>G",
  "HFE c.845G>A",
  "MEFV c.1105C>T",
  "MEFV c.1223G>A",
  "PIBF1 c.1214G>A",
]);

const SUSPECT_GENES = new Set([...COMMON_BUT_SUSPECT].map((name) => name.split(" ")[0]));

/** PM2, BA1 and BS1. */
export function judgeFrequency(subject: Subject): AcmgFinding[] {
  const { allele, annotation: { gnomad, gnomadDoubt, gnomadUncovered }, sources: { evidence } } = subject;
  if (gnomad) return judgeListed(subject, gnomad);
  if (!evidence.gnomad) return allUnmet(["notInstalled", "gnomad"]);
  if (gnomadDoubt) {
    return allUnmet([gnomadDoubt.reason === "filtered" ? "gnomadFiltered" : "gnomadFewAlleles"]);
  }
  const coverage = !gnomadUncovered && evidence.gnomad.coverageNear(allele.contig, allele.position);
  if (!coverage) return allUnmet(["noGnomadHere"]);
  const { alleleNumber = MIN_ALLELE_NUMBER } = coverage;
  if (alleleNumber < MIN_ALLELE_NUMBER) return allUnmet(["thinGnomad", alleleNumber]);
  return [finding("PM2", "supporting", ["absent"]), unmet("BA1", ["absent"]), unmet("BS1", ["absent"])];
}

function allUnmet(reason: Reason): AcmgFinding[] {
  return [unmet("PM2", reason), unmet("BA1", reason), unmet("BS1", reason)];
}

/** Where a gene has both kinds of disease, each criterion takes the limit that is harder to meet. */
function judgeListed({ annotation, facts }: Subject, gnomad: GnomadFrequency): AcmgFinding[] {
  const { maxAf } = gnomad;
  const modes = facts?.inheritance ?? [];
  const recessive = modes.length > 0 && modes.every((mode) => mode === "AR");
  const dominant = modes.length > 0 &&
    modes.every((mode) => !RECESSIVE.includes(mode) && mode !== "XL" && mode !== "SD");
  const seen: Reason = ["frequency", maxAf, gnomad.population];
  const rare = recessive ? RARE.recessive : RARE.other;
  const pm2 = finding("PM2", maxAf <= rare && "supporting", seen, ["rareLimit", rare, Number(recessive)]);

  const frequent = dominant ? TOO_FREQUENT.dominant : TOO_FREQUENT.other;
  if (
    maxAf > frequent &&
    annotation.transcripts.some(({ gene, hgvsc }) =>
      SUSPECT_GENES.has(gene) && COMMON_BUT_SUSPECT.has(`${gene} ${hgvsc}`)
    )
  ) {
    return [pm2, unmet("BA1", seen, ["commonException"]), unmet("BS1", seen, ["commonException"])];
  }
  const least = lowerBound(gnomad);
  const above = (limit: number, isDominant: boolean): Reason[] => {
    const why: Reason[] = [seen, ["frequentLimit", limit, Number(isDominant)]];
    return maxAf > limit && least <= limit ? [...why, ["fewCarriers"]] : why;
  };
  return [
    pm2,
    finding("BA1", least > COMMON && "stand_alone", ...above(COMMON, false)),
    least > COMMON
      ? unmet("BS1", ["coveredByBa1"])
      : finding("BS1", least > frequent && "strong", ...above(frequent, dominant)),
  ];
}

/** Wilson's bound, so that a handful of carriers in a small population makes no variant benign. */
function lowerBound({ maxAf, population, populations, alleleNumber }: GnomadFrequency): number {
  const n = population === "all"
    ? alleleNumber
    : populations?.find((one) => one.population === population)?.alleleNumber;
  if (!n) return maxAf;
  const spread = Z * Math.sqrt(maxAf * (1 - maxAf) / n + (Z / (2 * n)) ** 2);
  return (maxAf + Z ** 2 / (2 * n) - spread) / (1 + Z ** 2 / n);
}
