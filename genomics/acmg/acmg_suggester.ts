import type { Acmg, AcmgFinding } from "../../contract/acmg.ts";
import { CLINVAR_CRITERIA, type CriterionCode } from "../../contract/acmg_criteria.ts";
import { combine } from "../../contract/acmg_points.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import type { Annotation } from "../../contract/annotation.ts";
import { contigKey } from "../../contract/contigs.ts";
import type { Allele } from "../../contract/effects.ts";
import { isChange } from "../annotate/stranded_change.ts";
import { finding, unmet } from "./finding.ts";
import {
  judgeHotSpot,
  judgeMissenseGene,
  judgeSameResidue,
  judgeSameSpliceSite,
  judgeTruncatingGene,
} from "./judge_by_neighbours.ts";
import { judgeFrequency } from "./judge_frequency.ts";
import { judgeLength } from "./judge_length.ts";
import { judgeLossOfFunction } from "./judge_loss_of_function.ts";
import { judgeOwnRecord } from "./judge_own_record.ts";
import { judgeRevel, judgeSilence } from "./judge_predictions.ts";
import { KnownVariants } from "./known_variants.ts";
import { mildestPlacement } from "./mildest_placement.ts";
import type { AcmgSources, CodingSubject, Subject } from "./subject.ts";
import { isNull, type VariantKind, variantKind } from "./variant_kind.ts";

const BY_EFFECT: CriterionCode[] = [
  "PVS1",
  "PS1",
  "PM1",
  "PM4",
  "PM5",
  "PP2",
  "PP3",
  "BP1",
  "BP3",
  "BP4",
  "BP7",
];
const BY_FREQUENCY: CriterionCode[] = ["PM2", "BA1", "BS1"];

/** Judges normalised alleles on their shown transcript. Sorted input is the fast path. */
export function acmgSuggester(
  sources: AcmgSources,
): (allele: Allele, annotation: Annotation) => Acmg | undefined {
  const { genome, genes, evidence } = sources;
  const known = evidence.clinvar && new KnownVariants(evidence.clinvar, genome);

  function judgeEffect(subject: Subject): AcmgFinding[] {
    if (!genes) return allUnmet(BY_EFFECT, ["notInstalled", "genes"]);
    const { allele, annotation: { transcripts: [effect] } } = subject;
    const kind = effect ? variantKind(effect) : "other";
    if (kind === "other") return [];
    if (kind === "synonymous" || kind === "intronic") return [judgeSilence(subject, kind)];
    const transcript = genes.overlapping(
      allele.contig,
      allele.position - 1,
      allele.position + allele.ref.length,
    )
      .find(({ id }) => id === effect.transcript)!;
    if (transcript.cdsStart === undefined) return [unmet("PVS1", ["incompleteCds"])];
    return judgeCoding({ ...subject, effect, transcript, others: known?.besides(allele, transcript) }, kind);
  }

  return (allele, annotation) => {
    if (!isChange(allele)) return undefined;
    const gene = annotation.transcripts.at(0)?.gene;
    const subject = {
      sources,
      allele,
      annotation,
      facts: annotation.geneFacts?.find((one) => one.gene === gene),
    };
    const independent = contigKey(allele.contig) === "MT"
      ? allUnmet([...BY_EFFECT, ...BY_FREQUENCY], ["mitochondrial"])
      : judgeEffect(subject).concat(judgeFrequency(subject));
    const criteria = independent.concat(judgeOwnRecord(subject));
    const verdict = combine(criteria);
    const restsOnRecord = criteria.some(({ code, strength }) => strength && CLINVAR_CRITERIA.includes(code));
    const classWithoutClinvar = restsOnRecord ? combine(independent).class : verdict.class;
    return { class: verdict.class, points: verdict.points, classWithoutClinvar, criteria };
  };
}

function judgeCoding(subject: CodingSubject, kind: VariantKind): AcmgFinding[] {
  if (kind === "missense") {
    return [
      ...judgeSameResidue(subject),
      judgeHotSpot(subject),
      judgeMissenseGene(subject),
      judgeTruncatingGene(subject),
      ...judgeRevel(subject),
    ];
  }
  return kind === "inFrame" ? judgeInFrame(subject) : judgeNull(subject, kind);
}

function judgeInFrame(subject: CodingSubject): AcmgFinding[] {
  return [judgeHotSpot(subject), ...judgeLength(subject)];
}

/** For a variant that seems to break the frame, a splice site, the start or the stop. */
function judgeNull(subject: CodingSubject, shownKind: VariantKind): AcmgFinding[] {
  const placed = mildestPlacement(subject.allele, subject.transcript, subject.sources.genome);
  const { kind, effect } = placed;
  if (!isNull(kind)) {
    const findings = isNull(shownKind) ? [unmet("PVS1", ["movable"])] : [];
    if (kind === "inFrame") return [...findings, ...judgeInFrame({ ...subject, effect })];
    return [
      ...findings,
      kind === "stopLost" ? finding("PM4", "moderate", ["stopLost"]) : unmet("PM4", ["movable"]),
    ];
  }
  const pvs1 = judgeLossOfFunction(subject, placed);
  if (!pvs1.strength) return kind === "splice" ? [pvs1, unmet("PS1", ["needsPvs1"])] : [pvs1];
  const findings = [pvs1, ...allUnmet(["PM4", "PP3"], ["coveredByPvs1"])];
  return kind === "splice"
    ? [...findings, judgeSameSpliceSite({ ...subject, effect }, pvs1.strength)]
    : findings;
}

function allUnmet(codes: CriterionCode[], reason: Reason): AcmgFinding[] {
  return codes.map((code) => unmet(code, reason));
}
