import { z } from "zod";
import { CLASS_GROUP_KEYS, EXAM_SORTS, GENE_MODE_KEYS, LAB_VARIANT_SORTS } from "../browsers.ts";
import { CONSEQUENCES } from "../consequences.ts";
import { ROLE } from "../roles.ts";
import { AMP_TIERS } from "../tiers.ts";
import { ANALYSIS_TYPE } from "../workflows.ts";
import { type Endpoints, Id, Moment, text, WholeNumber } from "./endpoint.ts";
import { CalendarDate } from "./form_fields.ts";
import { listOf, maybe } from "./lenient.ts";

const Text = z.string().nullable();
const Figure = z.number().nullable();

const PAGING = {
  page: maybe(WholeNumber.min(1)).describe("One past the end gives the last"),
  pageSize: maybe(WholeNumber.min(1).max(1000)).describe("By default 25"),
};
const PAGED = { total: z.number(), page: z.number() };
const SortOrder = maybe(z.enum(["ascending", "descending"]));
const VariantAnalysis = WholeNumber.refine(
  (type) => type === ANALYSIS_TYPE.somatic || type === ANALYSIS_TYPE.germline,
  "expected 1 (somatic) or 2 (germline)",
);

export const ExamSearch = z.object({
  name: maybe(text(200)).describe("Words of the sample's name, its project's, or its internal id"),
  patient: maybe(text(200)).describe("Words of a name, a birth number or a birth date"),
  workflowId: maybe(Id),
  status: maybe(listOf(z.coerce.number<number | string>().int().min(-99).max(99), 50)),
  from: CalendarDate.describe("The first day of upload, in the server's time zone"),
  to: CalendarDate.describe("The last day"),
  diagnosis: maybe(text(200)).describe("Words of one ICD-11 or HPO code or title, indication or diagnosis"),
  gene: maybe(text(2000)).describe("Whole symbols; any one of them is enough"),
  geneMode: maybe(z.enum(GENE_MODE_KEYS)).describe("By default variant"),
  sortBy: maybe(z.enum(EXAM_SORTS)).describe("By default the newest come first"),
  sortOrder: SortOrder,
  ...PAGING,
});
export type ExamSearch = z.output<typeof ExamSearch>;

const SampleOfLab = z.object({
  sampleId: z.number(),
  sampleName: z.string(),
  status: z.number(),
  created: Moment,
  projectId: z.number(),
  projectName: z.string(),
  workflowName: z.string(),
  patientId: Figure.describe("Null for a guest, as is the name"),
  patientName: Text,
});

export const GeneFinding = z.object({
  gene: z.string(),
  tested: z.boolean().describe("The workflow's targets overlap an exon of it"),
  variantCount: Figure.describe("Null while the sample has no results"),
  cnvCount: z.number(),
});
export type GeneFinding = z.infer<typeof GeneFinding>;

export const FoundExam = z.object({
  ...SampleOfLab.shape,
  workflowId: z.number(),
  analysisType: z.number(),
  diagnoses: z.array(z.string()).describe("The sample's and its patient's, matches first; none for a guest"),
  geneFindings: z.array(GeneFinding).describe("One for each gene that was asked for"),
});
export type FoundExam = z.infer<typeof FoundExam>;

export const ExamPage = z.object({ samples: z.array(FoundExam), ...PAGED });
export type ExamPage = z.infer<typeof ExamPage>;

export const LabVariantSearch = z.object({
  searchText: maybe(text(2000)).describe("Genes, rs or COSMIC ids, an HGVS name, coordinates or a region"),
  analysisType: maybe(VariantAnalysis).describe("By default both"),
  classGroup: maybe(z.enum(CLASS_GROUP_KEYS)),
  sortBy: maybe(z.enum(LAB_VARIANT_SORTS)).describe("By default class: the most pathogenic come first"),
  sortOrder: SortOrder,
  ...PAGING,
});
export type LabVariantSearch = z.output<typeof LabVariantSearch>;

export const LabVariant = z.object({
  variantId: z.number(),
  analysisType: z.number().describe("A variant that is both germline and somatic has two rows"),
  assembly: z.string(),
  contig: z.string(),
  position: z.number(),
  ref: z.string(),
  alt: z.string(),
  gene: Text.describe("With the next four, on the transcript that the search matched"),
  transcript: Text,
  hgvsc: Text,
  hgvsp: Text,
  consequence: z.enum(CONSEQUENCES).nullable(),
  dbsnp: Text,
  maxAf: Figure,
  clinvarValue: Figure,
  classA: Figure,
  classB: Figure,
  tier: z.enum(AMP_TIERS).nullable(),
  sampleCount: z.number().describe("All samples with the call, whatever their QC and targets"),
  mnvCount: z.number().describe("Those of them in which it is one base of an MNV"),
  carrierCount: z.number().describe("The n of the in-house n/N"),
  testedCount: z.number().describe(
    "Its N: patients, or unlinked samples, that passed QC and target the site",
  ),
});
export type LabVariant = z.infer<typeof LabVariant>;

export const LabVariantPage = z.object({
  variants: z.array(LabVariant),
  ...PAGED,
  readAs: Text.describe("How the search text was understood"),
});
export type LabVariantPage = z.infer<typeof LabVariantPage>;

export const CarrierSearch = z.object({ variantId: Id, analysisType: VariantAnalysis, ...PAGING });
export type CarrierSearch = z.output<typeof CarrierSearch>;

export const LabCarrier = z.object({
  ...SampleOfLab.shape,
  calledVariantId: z.number().describe("The variant itself, or the MNV of which it is a base"),
  genotype: Text,
  vaf: Figure,
  depth: Figure,
  filterCodes: z.array(z.string()).nullable(),
  reported: z.boolean().describe("It is in the sample's standing sign-out"),
});
export type LabCarrier = z.infer<typeof LabCarrier>;

export const CarrierPage = z.object({ variant: LabVariant, carriers: z.array(LabCarrier), ...PAGED });
export type CarrierPage = z.infer<typeof CarrierPage>;

export const browsersApi = {
  "POST /br_exams": {
    summary: "Searches all the workspace's samples. Patient, diagnosis and gene need the viewer role",
    access: ROLE.guest,
    input: ExamSearch,
    output: ExamPage,
  },
  "POST /varsall": {
    summary: "Searches every variant that the workspace's samples carry",
    access: ROLE.viewer,
    input: LabVariantSearch,
    output: LabVariantPage,
  },
  "POST /var_carriers": {
    summary: "The workspace's samples that carry a variant, with their patients, newest first",
    access: ROLE.viewer,
    input: CarrierSearch,
    output: CarrierPage,
  },
} satisfies Endpoints;
