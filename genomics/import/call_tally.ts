import type { ImportAccount } from "../../contract/calls.ts";
import { formatCount } from "../formats/format_count.ts";
import type { AlleleCall } from "../formats/vcf/call_reader.ts";
import { SET_ASIDE, type SetAsideReason } from "../formats/vcf/set_aside.ts";

export type CallCounts = Required<
  Pick<ImportAccount, "records" | "referenceRecords" | "alleles" | "calls" | "setAside">
>;

/** Keeps one sample's account of a VCF. */
export class CallTally {
  #records = 0;
  #referenceRecords = 0;
  #alleles = 0;
  #calls = 0;
  readonly #setAside = new Map<SetAsideReason, number>();

  /** Counts a record by its alleles. Those not set aside are counted once their fate is known. */
  addRecord(alleles: AlleleCall[]): void {
    this.#records++;
    if (alleles.length === 0) this.#referenceRecords++;
    this.#alleles += alleles.length;
    for (const { setAside } of alleles) if (setAside) this.setAside(setAside);
  }

  addCalls(count: number): void {
    this.#calls += count;
  }

  setAside(reason: SetAsideReason): void {
    this.#setAside.set(reason, this.#count(reason) + 1);
  }

  counts(): CallCounts {
    return {
      records: this.#records,
      referenceRecords: this.#referenceRecords,
      alleles: this.#alleles,
      calls: this.#calls,
      setAside: [...this.#setAside].map(([reason, count]) => ({ reason, count })).sort((a, b) =>
        b.count - a.count
      ),
    };
  }

  /** What a reviewer must know before reading the calls as the whole result. */
  warnings(subject: string): string[] {
    const warnings: string[] = [];
    const structural = this.#count(SET_ASIDE.symbolic) + this.#count(SET_ASIDE.breakend);
    if (structural > 0) {
      warnings.push(
        `${subject} has ${formatCount(structural, "structural variant")}, ` +
          "which the variant list does not show.",
      );
    }
    if (this.#count(SET_ASIDE.copyNumber) > 0) {
      const cnvs = formatCount(this.#count(SET_ASIDE.copyNumber), "copy-number variant");
      warnings.push(`${subject} has ${cnvs}, listed on the CNV tab and not among the variants.`);
    }
    if (this.#calls === 0) {
      const holds = this.#records === 0 ? "a header but no records" : "no small-variant calls";
      warnings.push(`${subject} holds ${holds}. This is not a negative result until it is reviewed.`);
    }
    return warnings;
  }

  #count(reason: SetAsideReason): number {
    return this.#setAside.get(reason) ?? 0;
  }
}
