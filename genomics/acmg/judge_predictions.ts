import type { AcmgFinding } from "../../contract/acmg.ts";
import type { Strength } from "../../contract/acmg_criteria.ts";
import type { Reason } from "../../contract/acmg_reasons.ts";
import { finding, unmet } from "./finding.ts";
import type { Subject } from "./subject.ts";
import { isNearSpliceSite } from "./variant_kind.ts";

/** ClinGen's calibration of REVEL, strongest first. */
const DAMAGING: [number, Strength][] = [[0.932, "strong"], [0.773, "moderate"], [0.644, "supporting"]];
const TOLERATED: [number, Strength][] = [[0.003, "very_strong"], [0.016, "strong"], [0.183, "moderate"], [
  0.29,
  "supporting",
]];

const DEEP = { afterExon: 7, beforeExon: -21 };

/** PP3 and BP4 for a missense variant. */
export function judgeRevel(subject: Subject): AcmgFinding[] {
  const { revel } = subject.annotation;
  if (revel === undefined) {
    const reason: Reason = subject.sources.installed.dbnsfp ? ["noRevel"] : ["notInstalled", "dbnsfp"];
    return [unmet("PP3", reason), unmet("BP4", reason)];
  }
  const [high, damaging] = DAMAGING.find(([limit]) => revel >= limit) ?? [DAMAGING.at(-1)![0]];
  const [low, tolerated] = TOLERATED.find(([limit]) => revel <= limit) ?? [TOLERATED.at(-1)![0]];
  const doubt = tolerated && benignDoubt(subject);
  return [
    finding("PP3", damaging, ["revel", revel, high]),
    doubt ? unmet("BP4", ["revel", revel, low], doubt) : finding("BP4", tolerated, ["revel", revel, low]),
  ];
}

/** BP7 for a synonymous or an intronic variant. */
export function judgeSilence(subject: Subject, kind: "synonymous" | "intronic"): AcmgFinding {
  const doubt = benignDoubt(subject);
  if (doubt) return unmet("BP7", doubt);
  if (kind === "synonymous") return finding("BP7", "supporting", ["silent"]);
  const offsets = subject.annotation.transcripts[0].hgvsc?.match(/(?<=\d)[+-]\d+/g)?.map(Number);
  const isDeep = offsets?.every((offset) => offset >= DEEP.afterExon || offset <= DEEP.beforeExon);
  return isDeep ? finding("BP7", "supporting", ["deepIntronic"]) : unmet("BP7", ["nearSpliceSite"]);
}

/** Why a change that looks harmless on the shown protein may not be. */
export function benignDoubt({ annotation }: Subject): Reason | undefined {
  if (isNearSpliceSite(annotation.transcripts[0])) return ["nearSpliceSite"];
  return annotation.worseElsewhere ? ["worseElsewhere"] : undefined;
}
