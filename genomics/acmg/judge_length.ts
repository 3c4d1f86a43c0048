import type { AcmgFinding } from "../../contract/acmg.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import { codingSequenceOf } from "../genes/coding_sequence.ts";
import { layoutOf } from "../genes/transcript_layout.ts";
import { finding, unmet } from "./finding.ts";
import { hasPathogenicNearby, REACH } from "./judge_by_neighbours.ts";
import { benignDoubt } from "./judge_predictions.ts";
import type { CodingSubject } from "./subject.ts";
import { residuesOf } from "./variant_kind.ts";

/** Equal residues in a row that make a repeat, whatever their codons. */
const RUN = 5;

/** PM4 and BP3 for an in-frame change. A single residue only supports. */
export function judgeLength(subject: CodingSubject): AcmgFinding[] {
  const { ref, alt } = subject.allele;
  const residues = Math.round((alt.length - ref.length) / 3);
  const changed: Reason = ["lengthChanged", residues];
  if (!isInRepeat(subject)) {
    return [
      finding("PM4", Math.abs(residues) > 1 ? "moderate" : "supporting", changed),
      unmet("BP3", ["notInRepeat"]),
    ];
  }
  const doubt = hasPathogenicNearby(subject)
    ? ["pathogenicNearby", REACH] satisfies Reason
    : benignDoubt(subject);
  return [
    unmet("PM4", changed, ["inRepeat"]),
    doubt ? unmet("BP3", ["inRepeat"], doubt) : finding("BP3", "supporting", changed, ["inRepeat"]),
  ];
}

function isInRepeat({ annotation, effect, transcript, sources }: CodingSubject): boolean {
  if (annotation.repeat) return true;
  const { protein } = codingSequenceOf(layoutOf(transcript), sources.genome);
  const [first, last] = residuesOf(effect)!;
  const run = protein[first - 1].repeat(RUN);
  const isOneResidue = [...protein.slice(first - 1, last)].every((residue) => residue === run[0]);
  return isOneResidue && protein.slice(Math.max(0, first - RUN), last + RUN - 1).includes(run);
}
