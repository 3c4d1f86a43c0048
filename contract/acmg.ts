import { z } from "zod";
import { CRITERION_CODES, STRENGTHS } from "./acmg_criteria.ts";

/** What the data say of one criterion. */
export const AcmgFinding = z.object({
  code: z.enum(CRITERION_CODES),
  /** Present where the criterion is met. */
  strength: z.enum(STRENGTHS).optional(),
  /** A sentence each: the name of a reason in acmg_reasons.ts, then its figures. */
  why: z.array(z.array(z.union([z.string(), z.number()]))),
});
export type AcmgFinding = z.infer<typeof AcmgFinding>;

/** The automatic suggestion for the shown transcript, before any reviewer's change. */
export const Acmg = z.object({
  /** 1 benign to 5 pathogenic. */
  class: z.number(),
  points: z.number(),
  /** With PP5 and BP6 switched off. */
  classWithoutClinvar: z.number(),
  /** Leaves out the criteria that are not about this kind of variant, and those that only a person can judge. */
  criteria: z.array(AcmgFinding),
});
export type Acmg = z.infer<typeof Acmg>;
