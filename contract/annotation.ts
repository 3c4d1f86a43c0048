import { z } from "zod";
import { Acmg } from "./acmg.ts";
import { Effects } from "./effects.ts";
import { Evidence } from "./evidence.ts";

/** All that one reference version says of one normalised allele, whoever carries it. */
export const Annotation = z.object({
  ...Effects.shape,
  ...Evidence.shape,
  /** Absent where the allele is no change of bases. */
  acmg: Acmg.optional(),
});
export type Annotation = z.infer<typeof Annotation>;
