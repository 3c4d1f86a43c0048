import type { AcmgFinding } from "../../contract/acmg.ts";
import { STRENGTHS } from "../../contract/acmg_criteria.ts";
import { type Change, StrandedChange, trimmedChange } from "../annotate/stranded_change.ts";
import { codingSequenceOf } from "../genes/coding_sequence.ts";
import { tagRank, type Transcript } from "../genes/transcript.ts";
import { layoutOf } from "../genes/transcript_layout.ts";
import { diseaseMechanism } from "./disease_mechanism.ts";
import { finding, type Judgement, unmet } from "./finding.ts";
import { count, effectOn } from "./known_variants.ts";
import { type Loss, predictRestart, predictSkipping, predictTruncation, shareOf } from "./predict_loss.ts";
import type { CodingSubject } from "./subject.ts";
import { isNull, type VariantKind, variantKind } from "./variant_kind.ts";

const LARGE_SHARE = 0.1;
/** Other pathogenic variants that mark a part of the protein as critical. */
const MIN_CRITICAL = 2;

/** PVS1, by ClinGen's decision tree. */
export function judgeLossOfFunction(subject: CodingSubject): AcmgFinding {
  const { strength, why } = judgeLoss(subject);
  if (!strength) return unmet("PVS1", ...why);
  const mechanism = diseaseMechanism(subject);
  const weakened = STRENGTHS[STRENGTHS.indexOf(strength) - 1];
  const kept = { established: strength, likely: weakened, no: undefined }[mechanism.lossOfFunction];
  return finding("PVS1", kept, ...why, ...mechanism.why);
}

function judgeLoss(subject: CodingSubject): Judgement {
  const { transcript, effect, sources: { genome, genes } } = subject;
  const layout = layoutOf(transcript);
  const sequence = codingSequenceOf(layout, genome);
  if (transcript.biotype !== "protein_coding" || !sequence.hasStart || !sequence.protein.endsWith("*")) {
    return { why: [["incompleteCds"]] };
  }
  const siblings = genes!.transcriptsOf(transcript.gene).filter(({ contig }) => contig === transcript.contig);
  if (!transcript.tag && siblings[0].tag) return { why: [["minorTranscript", siblings[0].id]] };

  const { kind, change } = mildestPlacement(subject);
  if (kind === "ablation") return weigh({ outcome: "whole", why: [["wholeTranscript"]] }, subject);
  if (kind === "splice") return weigh(predictSkipping(change, layout, sequence), subject);
  if (kind === "truncating" || kind === "stopLost") {
    return weigh(predictTruncation(change, layout, sequence), subject);
  }
  if (kind !== "startLost") return { why: [["movable", effect.hgvsc ?? "the change"]] };

  const loss = predictRestart(change, layout, sequence);
  const other = loss.outcome === "start" && siblings.find((sibling) => startsElsewhere(sibling, transcript));
  return other ? { why: [...loss.why, ["otherStart", other.id]] } : weigh(loss, subject);
}

/**
 * An indel in a repeat gives the same sequence wherever in the repeat it is put. A splice site that one placement
 * leaves whole is whole, so the mildest of the two outermost placements is the true one.
 */
function mildestPlacement(
  { allele, transcript, sources: { genome } }: CodingSubject,
): { kind: VariantKind; change: Change } {
  const { contig, strand } = transcript;
  const left = trimmedChange(allele);
  const placements = [left, new StrandedChange(left, 1, contig, genome).shifted(Infinity)].map((change) => ({
    kind: variantKind(effectOn(transcript, change, genome)),
    change: new StrandedChange(change, strand, contig, genome),
  })).sort((a, b) => b.change.start - a.change.start);
  return placements.find(({ kind }) => !isNull(kind) && kind !== "stopLost") ??
    placements.find(({ kind }) => kind !== "splice") ?? placements[0];
}

function startsElsewhere(sibling: Transcript, transcript: Transcript): boolean {
  const start = layoutOf(sibling).coding?.start;
  return tagRank(sibling.tag) < tagRank("canonical") && start !== undefined &&
    start !== layoutOf(transcript).coding!.start;
}

function weigh(loss: Loss, { transcript, others = [], sources: { genome } }: CodingSubject): Judgement {
  const { outcome, why } = loss;
  if (!("from" in loss)) return { strength: outcome === "none" ? undefined : "very_strong", why };

  // A truncation inside a skipped exon is pathogenic by decay, which says nothing of that exon's own worth.
  const pathogenic = count(
    others,
    ({ pathogenic, residue, kind }) =>
      pathogenic && residue >= loss.from && residue <= loss.to &&
      (kind === "missense" || kind === "inFrame" || outcome !== "inside" && kind !== "splice"),
  );
  if (outcome === "start") {
    return pathogenic > 0
      ? { strength: "moderate", why: [...why, ["pathogenicBeforeRestart", pathogenic]] }
      : { strength: "supporting", why };
  }
  if (pathogenic >= MIN_CRITICAL) return { strength: "strong", why: [...why, ["critical", pathogenic]] };
  const share = shareOf(codingSequenceOf(layoutOf(transcript), genome), loss.from, loss.to);
  return { strength: share > LARGE_SHARE ? "strong" : "moderate", why };
}
