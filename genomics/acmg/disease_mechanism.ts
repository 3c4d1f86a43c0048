import type { Reason } from "../../contract/acmg_reasons.ts";
import type { InheritanceMode, Validity } from "../../contract/evidence.ts";
import type { SourceKind } from "../../contract/reference.ts";
import { layoutOf } from "../genes/transcript_layout.ts";
import { count } from "./known_variants.ts";
import { lastDecayedCodon } from "./predict_loss.ts";
import type { CodingSubject } from "./subject.ts";

export interface Mechanism {
  /** `likely` takes PVS1 down one step. */
  lossOfFunction: "established" | "likely" | "no";
  why: Reason[];
}

export const RECESSIVE: InheritanceMode[] = ["AR", "XLR"];

/** ClinGen's dosage scores. */
const DOSAGE = { none: 0, sufficient: 3, recessive: 30, unlikely: 40 };
const PROVEN: (Validity | undefined)[] = ["definitive", "strong"];
const DENIED: (Validity | undefined)[] = ["disputed", "refuted", "no known disease relationship"];
const MIN_TRUNCATING = 3;
const MIN_PLI = 0.9;
const MAX_LOEUF = 0.35;
const SOURCES: SourceKind[] = ["dosage", "validity", "constraint", "clinvar"];

/** Whether losing the gene's function causes disease. The most direct evidence decides. */
export function diseaseMechanism(subject: CodingSubject): Mechanism {
  const { facts, effect: { gene }, sources } = subject;
  const dosage = facts?.haploinsufficiency;
  const supported = (isProven: boolean, reason: Reason): Mechanism =>
    isProven
      ? { lossOfFunction: "established", why: [reason] }
      : { lossOfFunction: "likely", why: [reason, ["diseaseUnproven"]] };
  const denied = (...why: Reason[]): Mechanism => ({ lossOfFunction: "no", why });

  if (dosage === DOSAGE.sufficient) return supported(true, ["haploinsufficient", gene]);
  if (DENIED.includes(facts?.validity)) return denied(["diseaseRefuted", gene]);

  // Neither dosage nor constraint can show a recessive gene: its carriers are healthy.
  const recessive = sources.evidence.geneFacts.diseasesOf(gene).filter(({ inheritance, validity }) =>
    inheritance.some((mode) => RECESSIVE.includes(mode)) && !DENIED.includes(validity)
  );
  if (dosage === DOSAGE.recessive || recessive.some(({ validity }) => PROVEN.includes(validity))) {
    return supported(true, ["recessive", gene]);
  }
  const isRecessive = facts?.inheritance.some((mode) => RECESSIVE.includes(mode)) && recessive.length > 0;
  if (!isRecessive && (dosage === DOSAGE.none || dosage === DOSAGE.unlikely)) {
    return denied(["notHaploinsufficient", gene]);
  }

  const isProven = PROVEN.includes(facts?.validity);
  const truncating = pathogenicTruncations(subject);
  if (truncating >= MIN_TRUNCATING) {
    return supported(isProven || !facts?.validity, ["truncatingKnown", gene, truncating]);
  }
  if (isRecessive) return supported(false, ["recessive", gene]);
  if ((facts?.pLI ?? 0) >= MIN_PLI || (facts?.loeuf ?? Infinity) < MAX_LOEUF) {
    return supported(isProven, ["constrained", gene]);
  }
  const missing = SOURCES.filter((kind) => !sources.installed[kind]);
  return missing.length > 0
    ? denied(["mechanismUnknown", gene], ["notInstalled", ...missing])
    : denied(["noMechanism", gene]);
}

/** Truncations that escape decay may act by a gain of function, so they count only where none can decay. */
function pathogenicTruncations({ others = [], transcript }: CodingSubject): number {
  const lastDecayed = lastDecayedCodon(layoutOf(transcript));
  const truncating = others.filter(({ kind, residue }) =>
    kind === "truncating" && (residue <= lastDecayed || lastDecayed <= 0)
  );
  const pathogenic = count(truncating, (known) => known.pathogenic);
  return pathogenic > truncating.length - pathogenic ? pathogenic : 0;
}
