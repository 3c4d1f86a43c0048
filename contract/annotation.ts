import { z } from "zod";
import { Effects } from "./effects.ts";
import { Evidence } from "./evidence.ts";

/** All that one reference version says of one normalised allele, whoever carries it. */
export const Annotation = z.object({ ...Effects.shape, ...Evidence.shape });
export type Annotation = z.infer<typeof Annotation>;
