import type { AcmgFinding } from "../../contract/acmg.ts";
import { STRENGTHS } from "../../contract/acmg_criteria.ts";
import { codingSequenceOf } from "../genes/coding_sequence.ts";
import { tagRank, type Transcript } from "../genes/transcript.ts";
import { layoutOf } from "../genes/transcript_layout.ts";
import { diseaseMechanism } from "./disease_mechanism.ts";
import { finding, type Judgement, unmet } from "./finding.ts";
import { count } from "./known_variants.ts";
import type { Placed } from "./mildest_placement.ts";
import { type Loss, predictRestart, predictSkipping, predictTruncation, shareOf } from "./predict_loss.ts";
import type { CodingSubject } from "./subject.ts";

const LARGE_SHARE = 0.1;
/** Other pathogenic variants that mark a part of the protein as critical. */
const MIN_CRITICAL = 2;

/** PVS1, by ClinGen's decision tree. */
export function judgeLossOfFunction(subject: CodingSubject, placed: Placed): AcmgFinding {
  const { strength, why } = judgeLoss(subject, placed);
  if (!strength) return unmet("PVS1", ...why);
  const mechanism = diseaseMechanism(subject);
  const weakened = STRENGTHS[STRENGTHS.indexOf(strength) - 1];
  const kept = { established: strength, likely: weakened, no: undefined }[mechanism.lossOfFunction];
  return finding("PVS1", kept, ...why, ...mechanism.why);
}

function judgeLoss(subject: CodingSubject, { kind, change }: Placed): Judgement {
  const { transcript, sources: { genome, genes } } = subject;
  const layout = layoutOf(transcript);
  const sequence = codingSequenceOf(layout, genome);
  if (transcript.biotype !== "protein_coding" || !sequence.hasStart || !sequence.protein.endsWith("*")) {
    return { why: [["incompleteCds"]] };
  }
  const siblings = genes!.transcriptsOf(transcript.gene).filter(({ contig }) => contig === transcript.contig);
  if (!transcript.tag && siblings[0].tag) return { why: [["minorTranscript", siblings[0].id]] };

  if (kind === "ablation") return weigh({ outcome: "whole", why: [["wholeTranscript"]] }, subject);
  if (kind === "splice") return weigh(predictSkipping(change, layout, sequence), subject);
  if (kind === "truncating") return weigh(predictTruncation(change, layout, sequence), subject);

  const loss = predictRestart(change, layout, sequence);
  const other = loss.outcome === "start" && siblings.find((sibling) => startsElsewhere(sibling, transcript));
  return other ? { why: [...loss.why, ["otherStart", other.id]] } : weigh(loss, subject);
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
