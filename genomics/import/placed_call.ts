import type { CallSupport } from "../../contract/calls.ts";
import type { Allele } from "../../contract/effects.ts";
import type { VcfRecord } from "../formats/vcf/vcf_record.ts";
import type { Placement } from "./build_check.ts";

/** A call that is normalised but not yet annotated. */
export interface PlacedCall {
  allele: Allele;
  support: CallSupport;
  placement: Placement;
  record: VcfRecord;
  /** Merged from records whose genotypes do not add up to one answer. */
  zygosityInDoubt?: true;
}
