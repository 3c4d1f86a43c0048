import { z } from "zod";
import { CONSEQUENCES, IMPACTS } from "../consequences.ts";
import { FAMILY_RULES } from "../family_analysis.ts";
import { type Filter, GENOTYPE_OPTIONS } from "../filter.ts";
import { ROLE } from "../roles.ts";
import { TIER_CHOICES } from "../tiers.ts";
import { Done, type Endpoints, Id, Moment, text } from "./endpoint.ts";
import { FilterChoice } from "./filter_choice.ts";
import { lenient, maybe, Switch, valueOrRow } from "./lenient.ts";

export const HpoTerm = z.object({
  hpoId: z.string(),
  hpoTermName: z.string(),
  hpoGenes: z.array(z.string()),
});

const FilterRules = z.object({
  depthOn: z.boolean(),
  depthMin: z.number().nullable(),
  vafOn: z.boolean(),
  vafMin: z.number().nullable(),
  projectFrequencyOn: z.boolean(),
  projectFrequencyMax: z.number().nullable(),
  labFrequencyOn: z.boolean(),
  labFrequencyMax: z.number().nullable(),
  gnomadOn: z.boolean(),
  gnomadMax: z.number().nullable(),
  abqOn: z.boolean(),
  abq: z.number().nullable(),
  zygosities: z.array(z.enum(GENOTYPE_OPTIONS)),
  impacts: z.array(z.enum(IMPACTS)),
  consequences: z.array(z.enum(CONSEQUENCES)),
  clinvar: z.array(z.number()),
  acmgClasses: z.array(z.number()),
  internalClasses: z.array(z.number()),
  tiers: z.array(z.enum(TIER_CHOICES)),
  familyRules: z.array(z.enum(FAMILY_RULES)),
  genes: z.array(z.string()),
  panelIds: z.array(z.number()),
  hpoTerms: z.array(HpoTerm),
  showSynonymous: z.boolean(),
  splitMnv: z.boolean(),
  showHomopolymers: z.boolean(),
  showRepeats: z.boolean(),
  showOther: z.boolean(),
  keepPathogenic: z.boolean(),
}) satisfies z.ZodType<Filter>;

const FilterOption = z.object({ filterId: z.number(), filterName: z.string(), filterLocked: z.boolean() });

export const SavedFilter = z.object({
  ...FilterOption.shape,
  ...FilterRules.shape,
  filterNote: z.string(),
  builtIn: z.boolean().describe("Ships with Readout, and cannot be unlocked"),
  filterDefault: z.boolean().describe("The default of the workflow asked about, or else of any"),
  defaultWorkflowIds: z.array(z.number()),
  userName: z.string().nullable(),
  made: Moment.nullable(),
});
export type SavedFilter = z.infer<typeof SavedFilter>;

const Listing = z.object({ savedFilters: z.array(SavedFilter), filterOptions: z.array(FilterOption) });
export type FilterListing = z.infer<typeof Listing>;

const Changed = z.object({ ...Done.shape, ...Listing.shape });
const Saved = z.object({ ...Changed.shape, filterId: z.number(), newFilterId: z.number().nullable() });

export const filtersApi = {
  "GET /cufi": {
    summary: "The saved filters, and a workflow's default",
    access: ROLE.viewer,
    input: z.object({ workflowId: maybe(Id) }),
    output: z.object({ defaultFilterId: z.number(), ...Listing.shape }),
  },
  "POST /cufi": {
    summary: "Save over a filter, or without its id as a new one. Saving it locked needs the owner role.",
    access: ROLE.analyst,
    input: z.object({
      filter: FilterChoice,
      saveAsNew: maybe(Switch).describe("Makes an unlocked copy, whatever the id"),
    }),
    output: Saved,
  },
  "POST /filter_save": {
    summary: "Save a new filter under a name",
    access: ROLE.analyst,
    input: z.object({ filter: FilterChoice, name: text(120).min(1), description: maybe(text(1000)) }),
    output: Saved,
  },
  "PATCH /cufi": {
    summary: "Make a saved filter the default of a workflow",
    access: ROLE.analyst,
    input: z.object({ chosenFilterId: valueOrRow(Id, "filterId"), workflowId: Id }),
    output: Changed,
  },
  "PUT /cufi": {
    summary: "Lock or unlock a saved filter",
    access: ROLE.owner,
    input: z.object({ filterId: Id, filterLocked: Switch }),
    output: Changed,
  },
  "DELETE /cufi": {
    summary: "Delete a saved filter",
    access: ROLE.analyst,
    input: z.object({ filterId: Id }),
    output: Changed,
  },
  "GET /ac": {
    summary:
      "Gene symbols that hold the typed text, or are in a typed list, in the reference of one workflow or of all",
    access: ROLE.viewer,
    input: z.object({ acType: maybe(z.literal("l_gene")), acData: text(4000), workflowId: maybe(Id) }),
    output: z.object({ geneOptions: z.array(z.string()) }),
  },
  "GET /hpo": {
    summary: "HPO terms with their genes: those named, those that match a text, or else the broadest",
    access: ROLE.viewer,
    input: z.object({
      hpoIds: maybe(lenient(z.array(text(20)).max(200), (value) => String(value).split(",")))
        .describe("Separated by commas"),
      search: maybe(text(200)),
      workflowId: maybe(Id),
    }),
    output: z.object({
      installed: z.boolean().describe("The reference has HPO's terms and their genes"),
      hpo: z.array(HpoTerm),
      hpoOptions: z.array(HpoTerm.omit({ hpoGenes: true })),
    }),
  },
} satisfies Endpoints;
