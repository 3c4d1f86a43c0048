import { z } from "zod";
import { CnvRow } from "./cnv.ts";

const Class = z.number().nullable();
const Text = z.string().nullable();

/** A CNV with what the laboratory has decided about it in this sample. */
export const CnvFinding = z.object({
  ...CnvRow.shape,
  selectionState: z.number().describe("0, 1 preselected, 2 signed out"),
  preselected: z.boolean(),
  classA: Class,
  classAUser: Text,
  classANote: Text,
  classB: Class,
  classBUser: Text,
  classBNote: Text,
});
export type CnvFinding = z.infer<typeof CnvFinding>;

export const NamedCnv = z.object({
  sampleId: z.number(),
  cnvId: z.number(),
  label: z.string().describe("As `Deletion of BRCA1 exons 3-5`"),
});
export type NamedCnv = z.infer<typeof NamedCnv>;
