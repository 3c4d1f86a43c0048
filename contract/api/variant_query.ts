import { z } from "zod";
import { SHARINGS } from "../family_analysis.ts";
import { MAX_PAGE_SIZE, SEARCH_LABELS, type SearchField, SORT_KEYS, TABS } from "../variant_grid.ts";
import { plainName } from "../wire_names.ts";
import { Id, text, WholeNumber } from "./endpoint.ts";
import { FilterChoice } from "./filter_choice.ts";
import { decimal, idList, lenient, maybe } from "./lenient.ts";

/** The older layout's order options. The first two descend. */
export const ORDER_OPTIONS = ["1", "3", "99"] as const;

const OLDER_ID_NAMES: [string, string][] = [["a_494", "dbsnp"], ["a_445", "cosmic"]];

const SORT_ALIASES = new Map([
  ["contig", "position"],
  ["ref", "position"],
  ["alt", "position"],
  ["hgvscFull", "hgvsc"],
  ["predictor", "predictorCategory"],
  ["projectCarriers", "projectFrequency"],
  ["somaticCarriers", "somaticFrequency"],
  ["germlineCarriers", "germlineFrequency"],
  ["callId", "variantId"],
  ["a_35", "maxAf"],
  ["a_41", "maxAf"],
  ...OLDER_ID_NAMES,
]);

const SortBy = lenient(z.enum([...SORT_KEYS, ...ORDER_OPTIONS]), (value) => {
  // On the wire, `genotype` is the filter's field.
  const name = value === "genotype" ? value : plainName(String(value));
  return SORT_ALIASES.get(name) ?? name;
});

const SortOrder = lenient(
  z.enum(["ascending", "descending"]),
  (value) => String(value).toLowerCase().replace(/^(asc|desc)$/, "$1ending"),
);

const SEARCH_FIELDS = Object.keys(SEARCH_LABELS) as SearchField[];
const SEARCH_ALIASES = new Map<string, string>([
  ...Object.entries({ 1: "position", 2: "dbsnp", 3: "cosmic", 4: "gene", 5: "variantId", id: "variantId" }),
  ...OLDER_ID_NAMES,
  ...SEARCH_FIELDS.map((field): [string, string] => [SEARCH_LABELS[field].toLowerCase(), field]),
]);

const SearchBy = lenient(
  z.enum(SEARCH_FIELDS),
  (value) => SEARCH_ALIASES.get(String(value).toLowerCase()) ?? plainName(String(value)),
);

/** Which rows, in what order. */
export const VariantQuery = z.object({
  sampleId: maybe(Id),
  sampleIds: maybe(idList("sampleId", 1000)).describe(
    "Ticked samples of one project; they win over id_examination",
  ),
  projectId: maybe(Id),
  sharedBy: maybe(z.enum(SHARINGS)).describe(
    "Only variants called in all of the samples, in several, or in one",
  ),
  tab: maybe(z.enum(TABS)).describe("By default c. Only b and c use the filter; p and s list the selection."),
  filter: maybe(FilterChoice).describe(
    "Left out or empty, it hides nothing, except that tab b takes the workflow's default",
  ),
  fastrasFreq: maybe(lenient(decimal(z.number().min(0).max(100)), (value) => value || 0)).describe(
    "For Fastgen samples, a lowest VAF in percent that is added to the filter; 0 for none",
  ),
  sortBy: maybe(SortBy).describe("A column, in either spelling; by default clinvar_weight"),
  sortOrder: maybe(SortOrder),
  searchField: maybe(SearchBy).describe("Also 1 position, 2 dbSNP, 3 COSMIC, 4 gene"),
  searchText: maybe(lenient(text(2000), (value) => typeof value === "number" ? String(value) : value))
    .describe("A position may be chr17:43045712, chr17:43044000-43050000, chr17-43045712-A-G or a number"),
  page: maybe(WholeNumber.min(1)),
  pageSize: maybe(WholeNumber.min(1).max(MAX_PAGE_SIZE)),
});
export type VariantQuery = z.output<typeof VariantQuery>;
