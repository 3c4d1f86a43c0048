import { z } from "zod";
import { CLASSES, MAX_CLASS_NOTE, NO_CLASS } from "../classes.ts";
import { CnvFinding, NamedCnv } from "../cnv_findings.ts";
import { ROLE } from "../roles.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { FilterChoice } from "./filter_choice.ts";
import { decimal, idList, maybe } from "./lenient.ts";
import { PolyTRow } from "./poly_t.ts";
import { VariantRow } from "./variant_row.ts";

const PDF = { contentType: "application/pdf" };

/** Whole rows may stand in for ids. */
const ROWS_BYTES = 16 * 1024 * 1024;

const NamedVariant = z.object({ variantId: z.number(), label: z.string().describe("As `BRCA1 c.68_69del`") });

export const VariantToSign = VariantRow.pick({
  variantId: true,
  contig: true,
  position: true,
  ref: true,
  alt: true,
  gene: true,
  transcript: true,
  hgvsc: true,
  hgvsp: true,
  zygosity: true,
  classA: true,
  classB: true,
  tier: true,
  vaf: true,
});
export type VariantToSign = z.infer<typeof VariantToSign>;

export const CnvToSign = CnvFinding.omit({ selectionState: true, preselected: true, backgroundColor: true });
export type CnvToSign = z.infer<typeof CnvToSign>;

export const SignOutPreview = z.object({
  variants: z.array(VariantToSign).describe("As the report would print them"),
  cnvs: z.array(CnvToSign),
  polyT: PolyTRow.nullable().describe("The genotype, if it is ticked for the report"),
  filterRules: z.array(z.string()).nullable().describe(
    "As the report would print them; absent without a filter",
  ),
  blockers: z.array(z.string()).describe("Why the sign-out would be refused; empty when it would not"),
  warnings: z.array(z.string()).describe("What the signer should know, the lists below included"),
  missingFields: z.array(z.object({ field: z.string().describe("Its wire name"), label: z.string() })),
  unclassified: z.array(NamedVariant),
  disagreeing: z.array(NamedVariant),
  leftOut: z.array(NamedVariant).describe("Preselected, but not among the variants to sign"),
  unreported: z.array(NamedVariant).describe(
    "(Likely) pathogenic in ClinVar or the lab, or in tier I or II, but neither signed nor preselected",
  ),
  leftOutCnvs: z.array(NamedCnv),
  unreportedCnvs: z.array(NamedCnv).describe(
    "(Likely) pathogenic by dosage or in the lab, but neither signed nor preselected",
  ),
  fingerprint: z.string().describe(
    "Send it with the sign-out, which is then refused if anything has changed",
  ),
});
export type SignOutPreview = z.infer<typeof SignOutPreview>;

export const PastSignOut = z.object({
  signOutId: z.number(),
  reportNumber: z.number().describe("1 for the sample's first sign-out"),
  userName: z.string(),
  made: Moment,
  variantCount: z.number(),
  cnvCount: z.number(),
  polyT: z.string().nullable().describe("The genotype, if it was reported"),
  resetBy: z.string().nullable(),
  resetAt: Moment.nullable().describe("Absent on the sign-out in force"),
  resetReason: z.string().nullable(),
});
export type PastSignOut = z.infer<typeof PastSignOut>;

const Selection = z.object({
  projectId: maybe(Id),
  sampleId: Id,
  variantIds: maybe(idList("variantId", 1000)),
  cnvIds: maybe(idList("cnvId", 1000)),
  filter: maybe(FilterChoice).describe(
    "The filter in use. Without it, the report says that none was recorded",
  ),
});
export type Selection = z.output<typeof Selection>;

const Signing = Selection.extend({ fingerprint: maybe(text(64)).describe("From the preview") });
export type Signing = z.output<typeof Signing>;

const Signed = z.object({
  ...Done.shape,
  respInfo: z.null(),
  signOutId: z.number(),
  warnings: z.array(z.string()),
});

const ClassValue = decimal(
  z.number().refine(
    (value) => [NO_CLASS, ...CLASSES].includes(value),
    "must be 1 to 5, or -1 for no class",
  ),
);

export const CnvDecision = z.object({
  sampleId: Id,
  cnvId: Id,
  slot: z.enum(["A", "B"]),
  value: ClassValue.describe("1 benign to 5 pathogenic; -1 clears it"),
  note: maybe(text(MAX_CLASS_NOTE)),
  seenValue: maybe(ClassValue).describe("The change is refused if the class is no longer this"),
});
export type CnvDecision = z.output<typeof CnvDecision>;

export const signOutApi = {
  "POST /cnv_class": {
    summary: "Set class A or B of a CNV in one sample",
    access: ROLE.analyst,
    input: CnvDecision,
    output: Done,
  },
  "POST /sign_out_preview": {
    summary: "What a sign-out of these variants and CNVs, or of none, would lack or be refused for",
    access: ROLE.viewer,
    input: Selection,
    output: SignOutPreview,
    maxBodyBytes: ROWS_BYTES,
  },
  "POST /sign_out_vars": {
    summary:
      "Sign a sample out with the selected variants and CNVs and its ticked PolyT genotype, and store its report",
    access: ROLE.analyst,
    input: Signing,
    output: Signed,
    maxBodyBytes: ROWS_BYTES,
  },
  "PATCH /sign_out_vars": {
    summary:
      "Sign a sample out without variants or CNVs, and store its report. A ticked PolyT genotype is printed",
    access: ROLE.analyst,
    input: Signing,
    output: Signed,
  },
  "PUT /sign_out_vars": {
    summary: "Reset a sign-out. It stays in the history",
    access: ROLE.analyst,
    input: z.object({ sampleId: Id, reason: maybe(text(500)).describe("Printed on the next report") }),
    output: Done,
  },
  "POST /make_report_vars": {
    summary: "The report of the sign-out in force, as it was signed",
    access: ROLE.viewer,
    input: z.object({
      sampleId: maybe(Id),
      sampleIds: maybe(idList("sampleId", 1000)).describe("The older payload: one sample"),
    }),
    output: PDF,
    maxBodyBytes: ROWS_BYTES,
  },
  "GET /sign_out_history": {
    summary: "Every sign-out of a sample, the latest first",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id }),
    output: z.object({ history: z.array(PastSignOut) }),
  },
  "GET /sign_out_report": {
    summary: "The report of any sign-out, in force or reset",
    access: ROLE.viewer,
    input: z.object({ signOutId: Id }),
    output: PDF,
  },
} satisfies Endpoints;
