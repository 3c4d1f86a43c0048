import { z } from "zod";

const Count = z.number().int().nonnegative();

/** One copy of the tract, in the gene's direction: `tg` TG repeats, then `t` Ts. */
export const PolyTAllele = z.object({
  tg: Count,
  t: Count,
  /** The share of the spanning reads that come from this allele, stutter included. 1 for both of a homozygote. */
  frequency: z.number().min(0).max(1),
});
export type PolyTAllele = z.infer<typeof PolyTAllele>;

const PolyTGenotype = z.object({
  status: z.literal("genotyped"),
  /** Where the tract lies in the reference, as `contig:start-end`. */
  place: z.string(),
  /** As `(TG)11-5T/(TG)10-7T`. */
  genotype: z.string(),
  /** The shorter T run first. */
  alleles: z.tuple([PolyTAllele, PolyTAllele]),
  /** Reads that span the tract; the two mates of a pair count once. */
  coverage: Count,
  confidence: z.enum(["HIGH", "LOW"]),
  /** Why the confidence is LOW, in sentences; empty when it is HIGH. */
  doubts: z.array(z.string()),
});
export type PolyTGenotype = z.infer<typeof PolyTGenotype>;

export const PolyTResult = z.discriminatedUnion("status", [
  PolyTGenotype,
  z.object({ status: z.literal("no_result"), place: z.string(), coverage: Count, reason: z.string() }),
]);
export type PolyTResult = z.infer<typeof PolyTResult>;

/** As `(TG)11-5T`. */
export function polyTAlleleName({ tg, t }: Pick<PolyTAllele, "tg" | "t">): string {
  return `(TG)${tg}-${t}T`;
}
