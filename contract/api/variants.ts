import { z } from "zod";
import { Annotation } from "../annotation.ts";
import { CnvAssessment } from "../cnv.ts";
import { CnvFinding, NamedCnv } from "../cnv_findings.ts";
import { XLSX_TYPE } from "../headers.ts";
import { SOURCE_KINDS } from "../reference.ts";
import { ROLE } from "../roles.ts";
import { GRID_SIZES, type GridSize, MAX_PAGE_SIZE } from "../variant_grid.ts";
import { ClassChange, PartnerClass } from "./classes.ts";
import { Done, type Endpoints, Id, Moment, text, WholeNumber } from "./endpoint.ts";
import { Family } from "./families.ts";
import { FilterChoice } from "./filter_choice.ts";
import { decimal, idList, maybe } from "./lenient.ts";
import { PolyTRow } from "./poly_t.ts";
import { VariantQuery } from "./variant_query.ts";
import { EffectFields, VariantRow } from "./variant_row.ts";

export { VariantQuery, VariantRow };

export const ExplainedCall = z.object({
  variant: VariantRow,
  hiddenBy: z.array(z.string()).describe("The rules that remove the call, in words; empty if it is shown"),
});
export type ExplainedCall = z.infer<typeof ExplainedCall>;

export const VariantPage = z.object({
  variants: z.array(VariantRow),
  total: z.number().describe("The rows on all pages"),
  unfilteredTotal: z.number().describe("All calls of the samples; under Split MNV, each base counts"),
  preselectedCount: z.number().describe("Variants, CNVs and ticked PolyT genotypes"),
  signedOutCount: z.number(),
  filterName: z.string().nullable().describe("The saved filter that applied, if its rules are unchanged"),
  filterRules: z.array(z.string()).describe("The rules that applied, in words"),
  families: z.array(Family).describe("Those whose proband or tumour is among the samples"),
  unansweredRules: z.array(z.string()).describe("Where an inheritance rule hid nothing for lack of a result"),
  hiddenPathogenic: z.array(ExplainedCall)
    .describe(
      "The first 20 calls that the filter hides though ClinVar or the lab calls them (likely) pathogenic, or they are in tier I or II",
    ),
  hiddenPathogenicCount: z.number(),
  preselectedWithoutCall: z.array(
    VariantRow.pick({ sampleId: true, variantId: true, contig: true, position: true, ref: true, alt: true }),
  ).describe("Preselected before a re-run that no longer calls them"),
  notInstalled: z.array(z.object({ sampleId: z.number(), kinds: z.array(z.enum(SOURCE_KINDS)) }))
    .describe("The sources that each sample was annotated without, whose empty fields are no evidence"),
  polyTData: z.array(PolyTRow),
  cnvData: z.array(CnvFinding).describe("All CNVs of the samples, whatever the tab, filter and page"),
  cnvAssessments: z.array(z.object({ sampleId: z.number(), ...CnvAssessment.shape })).nullable()
    .describe("On tab cnv. A sample without rows has no CNV only if it was assessed"),
  preselectedCnvsWithoutCall: z.array(NamedCnv),
});
export type VariantPage = z.infer<typeof VariantPage>;

export const TranscriptRow = z.object({
  ...EffectFields.shape,
  biotype: z.string(),
  er: z.number().describe("1 RefSeq, -1 Ensembl, 0 other"),
  shown: z.boolean(),
});
export type TranscriptRow = z.infer<typeof TranscriptRow>;

export const PredictorRow = z.object({
  predictor: z.string(),
  category: z.number().describe("6 metascore, 3 function, 2 conservation"),
  predictionCode: z.enum(["damaging", "uncertain", "tolerated"]).nullable(),
  rankScore: z.number().nullable(),
  rawScore: z.number().nullable(),
  rawPrediction: z.string().nullable(),
  predBg: z.enum(["danger", "warning", "success"]).nullable(),
});
export type PredictorRow = z.infer<typeof PredictorRow>;

export const Carrier = z.object({
  projectId: z.number(),
  name: z.string().describe("The project's"),
  workflowName: z.string(),
  analysisType: z.number(),
  ...VariantRow.pick({ sampleId: true, sampleName: true, vaf: true, depth: true, genotype: true }).shape,
  signedOut: z.boolean().describe("The variant is in this sample's sign-out"),
  made: Moment,
});
export type Carrier = z.infer<typeof Carrier>;

export const VariantDetail = z.object({
  variant: VariantRow,
  annotation: Annotation.nullable().describe("Absent outside the reference"),
  assembly: z.string(),
  synthetic: z.boolean(),
  referenceVersion: z.string(),
  sources: z.array(
    z.object({
      kind: z.enum(SOURCE_KINDS),
      label: z.string(),
      installed: z.boolean(),
      release: z.string().nullable(),
    }),
  ).describe("What the reference had, which tells no evidence from not installed"),
  carriers: z.array(Carrier).describe("The latest 50 other samples that passed QC with this variant"),
  carrierCount: z.number(),
  classHistory: z.array(ClassChange),
  partnerClasses: z.array(PartnerClass),
});
export type VariantDetail = z.infer<typeof VariantDetail>;

export const Explanation = z.object({
  message: z.string().describe("The whole answer in a sentence or two"),
  calls: z.array(ExplainedCall).describe("The first 100 calls that match, hidden ones first"),
  callCount: z.number(),
  hiddenCount: z.number(),
  site: z.object({
    region: z.string(),
    bases: z.number().describe("For a gene, its coding bases"),
    basesOnTarget: z.number(),
    lowestDepth: z.number().nullable().describe("Absent without alignments"),
    meanDepth: z.number().nullable(),
    basesUnderMinDepth: z.number().nullable(),
    minDepth: z.number().describe("The workflow's"),
  }).nullable().describe("Where there is no call, and the place is known"),
});
export type Explanation = z.infer<typeof Explanation>;

const GridSizeName = z.enum(Object.keys(GRID_SIZES) as GridSize[]);

const ColumnKeys = z.array(text(60).min(1)).max(200);

export const UserSetup = z.object({
  gridSize: GridSizeName,
  gridPageSize: z.number(),
  gridColumns: z.array(z.string()).describe("The shown columns; empty for the default ones"),
  somaticGridColumns: z.array(z.string()).describe("The same for tumours"),
});
export type UserSetup = z.infer<typeof UserSetup>;

const Selection = z.object({
  projectId: maybe(Id),
  sampleId: Id,
  variantIds: maybe(idList("variantId", 10_000)),
  cnvIds: maybe(idList("cnvId", 10_000)),
});

const Selected = z.object({ ...Done.shape, respInfo: z.null(), preselectedCount: z.number() });
const OneVariant = z.object({
  variantId: Id,
  sampleId: maybe(Id).describe("By default the latest with the variant"),
});

/** Whole rows may stand in for ids. */
const ROWS_BYTES = 16 * 1024 * 1024;

export const variantsApi = {
  "POST /vars": {
    summary: "A page of the variants of one or several samples, or with export a spreadsheet",
    access: ROLE.viewer,
    input: z.object({
      ...VariantQuery.shape,
      export: maybe(WholeNumber.max(2)).describe("1 the grid's rows on all pages, 2 all calls"),
    }),
    maxBodyBytes: ROWS_BYTES,
    output: VariantPage,
    fileOutput: { contentType: XLSX_TYPE },
  },
  "POST /vars_why": {
    summary:
      "Why a gene, position or rs id is not shown: the rules that hide its calls, or the depth without one",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, filter: maybe(FilterChoice), text: text(2000).min(1) }),
    output: Explanation,
  },
  "GET /var_detail": {
    summary: "All that is known of one call",
    access: ROLE.viewer,
    input: z.object({ sampleId: Id, variantId: Id }),
    output: VariantDetail,
  },
  "POST /anots": {
    summary: "A variant on every transcript, the shown one first",
    access: ROLE.viewer,
    input: z.object({
      ...OneVariant.shape,
      er: maybe(decimal(z.number().int().min(-1).max(1))).describe("1 RefSeq only, -1 Ensembl only"),
    }),
    output: z.object({ anots: z.array(TranscriptRow) }),
  },
  "GET /predictors": {
    summary: "A variant's predictor scores",
    access: ROLE.viewer,
    input: OneVariant,
    output: z.object({
      predictorsData: z.array(PredictorRow),
      installed: z.boolean(),
      release: z.string().nullable().describe("dbNSFP's"),
    }),
  },
  "GET /varsfreq": {
    summary: "The samples behind an in-house frequency",
    access: ROLE.viewer,
    input: z.object({
      variantId: Id,
      workspaceId: maybe(Id),
      which: maybe(z.enum(["proj", "subj"])),
      whichid: maybe(Id).describe("For proj the project; for subj 1 somatic or 2 germline, by default both"),
    }),
    output: z.object({ freqRows: z.array(Carrier) }),
  },
  "POST /preselect_vars": {
    summary: "Preselect variants and CNVs of a sample",
    access: ROLE.analyst,
    input: Selection,
    maxBodyBytes: ROWS_BYTES,
    output: Selected,
  },
  "PUT /preselect_vars": {
    summary: "Remove variants and CNVs from a sample's preselection",
    access: ROLE.analyst,
    input: Selection,
    maxBodyBytes: ROWS_BYTES,
    output: Selected,
  },
  "GET /user_setup": {
    summary: "The user's grid settings",
    access: "user",
    input: z.object({ app: maybe(text(40)).describe("The application whose defaults apply") }),
    output: UserSetup,
  },
  "POST /user_setup": {
    summary: "Change some of the user's grid settings",
    access: "user",
    input: z.object({
      gridSize: maybe(GridSizeName),
      gridPageSize: maybe(WholeNumber.min(1).max(MAX_PAGE_SIZE)),
      gridColumns: maybe(ColumnKeys),
      somaticGridColumns: maybe(ColumnKeys),
    }),
    output: UserSetup,
  },
} satisfies Endpoints;
