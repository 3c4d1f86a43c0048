import type { VcfRecord } from "../formats/vcf/vcf_record.ts";
import type { PlacedCall } from "./placed_call.ts";
import type { ContigSurvey } from "./survey_vcf.ts";

const RELEASE_STEP = 1000;

/**
 * Puts calls in order and merges those of one allele. It holds a call only while a later line could still land
 * on or before it, so a sorted file needs little memory and an unsorted one gives the same result.
 */
export class CallSorter {
  readonly #held = new Map<ContigSurvey, { calls: PlacedCall[]; releaseAt: number }>();
  #ready: PlacedCall[] = [];

  constructor(readonly merge: (first: PlacedCall, second: PlacedCall) => PlacedCall) {}

  /** Takes every record in the file's order, with its calls if it has any. */
  add(contig: ContigSurvey, record: VcfRecord, calls: PlacedCall[]): void {
    let held = this.#held.get(contig);
    if (!held) this.#held.set(contig, held = { calls: [], releaseAt: RELEASE_STEP });
    held.calls.push(...calls);
    if (record.line === contig.lastLine) {
      this.#release(held.calls, Infinity);
      this.#held.delete(contig);
    } else if (held.calls.length >= held.releaseAt) {
      held.calls = this.#release(held.calls, record.position - contig.lag);
      // Doubling keeps a contig that must be held whole from being sorted again at every step.
      held.releaseAt = held.calls.length * 2 + RELEASE_STEP;
    }
  }

  /** The calls that are final. Over all takes, each contig's calls come together and by position. */
  take(): PlacedCall[] {
    const ready = this.#ready;
    this.#ready = [];
    return ready;
  }

  /** Returns the calls that are still open. */
  #release(calls: PlacedCall[], before: number): PlacedCall[] {
    calls.sort(compareAlleles);
    let index = 0;
    while (index < calls.length && calls[index].allele.position < before) {
      let call = calls[index++];
      while (index < calls.length && compareAlleles(call, calls[index]) === 0) {
        call = this.merge(call, calls[index++]);
      }
      this.#ready.push(call);
    }
    return calls.slice(index);
  }
}

function compareAlleles({ allele: a }: PlacedCall, { allele: b }: PlacedCall): number {
  return a.position - b.position || compareText(a.ref, b.ref) || compareText(a.alt, b.alt);
}

function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
