import type { Consequence, Impact } from "./consequences.ts";
import type { FamilyRule } from "./family_analysis.ts";
import type { TierChoice } from "./tiers.ts";

/** The built-in filter that shows all variants. */
export const ALL_VARIANTS_FILTER_ID = 1;

/** `0/1` is any heterozygous spelling; `1/1` includes hemizygous. */
export const GENOTYPE_OPTIONS = ["0/1", "1/1"] as const;

/** A term with the genes that it had when it was chosen, so that a saved filter does not drift. */
export interface FilterHpoTerm {
  hpoId: string;
  hpoTermName: string;
  hpoGenes: string[];
}

/** A threshold counts only while its `…On` flag is set, and never drops a call that lacks the figure. */
export interface Filter {
  depthOn: boolean;
  depthMin: number | null;
  vafOn: boolean;
  /** A percentage, unlike a row's `vaf`. */
  vafMin: number | null;
  projectFrequencyOn: boolean;
  /** A fraction, 0 to 1, as are the next two. */
  projectFrequencyMax: number | null;
  labFrequencyOn: boolean;
  /** Among the workspace's samples of the same analysis type. */
  labFrequencyMax: number | null;
  gnomadOn: boolean;
  gnomadMax: number | null;
  abqOn: boolean;
  abq: number | null;

  /** An empty list is no rule. */
  zygosities: typeof GENOTYPE_OPTIONS[number][];
  impacts: Impact[];
  consequences: Consequence[];
  /** 1 to 5, `CLINVAR_OTHER`, or `NO_CLASS` for calls that ClinVar lacks. */
  clinvar: number[];
  /** 1 to 5, or `NO_CLASS`. */
  acmgClasses: number[];
  /** Matches class A or class B; `NO_CLASS` matches calls with neither. */
  internalClasses: number[];
  tiers: TierChoice[];
  /** Patterns of inheritance, of which a call must fit one. They hide nothing in a sample without a family result. */
  familyRules: FamilyRule[];

  /** These three add up to one list of genes. A pseudopanel counts in its latest version. */
  genes: string[];
  panelIds: number[];
  hpoTerms: FilterHpoTerm[];

  showSynonymous: boolean;
  splitMnv: boolean;
  showHomopolymers: boolean;
  showRepeats: boolean;
  /** Calls with a failing FILTER. */
  showOther: boolean;
  /** What ClinVar or the lab calls pathogenic or likely so, or is in tier I or II, passes every rule but the list of genes. */
  keepPathogenic: boolean;
}

/** Hides nothing. */
export const EMPTY_FILTER: Filter = {
  depthOn: false,
  depthMin: null,
  vafOn: false,
  vafMin: null,
  projectFrequencyOn: false,
  projectFrequencyMax: null,
  labFrequencyOn: false,
  labFrequencyMax: null,
  gnomadOn: false,
  gnomadMax: null,
  abqOn: false,
  abq: null,
  zygosities: [],
  impacts: [],
  consequences: [],
  clinvar: [],
  acmgClasses: [],
  internalClasses: [],
  tiers: [],
  familyRules: [],
  genes: [],
  panelIds: [],
  hpoTerms: [],
  showSynonymous: true,
  splitMnv: false,
  showHomopolymers: true,
  showRepeats: true,
  showOther: true,
  keepPathogenic: false,
};

export const FILTER_FIELDS = Object.keys(EMPTY_FILTER) as (keyof Filter)[];

/** Each threshold with its flag, and the values that it takes while that is set. */
export const THRESHOLDS = [
  { field: "depthMin", flag: "depthOn", label: "Total DP min", min: 0, max: 1e9, step: 10 },
  { field: "vafMin", flag: "vafOn", label: "VAF min (%)", min: 0.5, max: 100, step: 0.1 },
  {
    field: "projectFrequencyMax",
    flag: "projectFrequencyOn",
    label: "Freq/Proj max",
    min: 0,
    max: 1,
    step: 0.01,
  },
  { field: "labFrequencyMax", flag: "labFrequencyOn", label: "Freq/Subject max", min: 0, max: 1, step: 0.01 },
  { field: "gnomadMax", flag: "gnomadOn", label: "GNOMAD MAX AF", min: 0.0001, max: 1, step: 0.0001 },
  { field: "abq", flag: "abqOn", label: "ABQ MIN", min: 0, max: 100, step: 1 },
] as const;

export type ThresholdField = typeof THRESHOLDS[number]["field"];

/** The rules among `fields`, and nothing else. Those that are absent hide nothing. */
export function completeFilter(fields: { [Field in keyof Filter]?: Filter[Field] | null }): Filter {
  const entries = FILTER_FIELDS.map((field) => [field, fields[field] ?? EMPTY_FILTER[field]]);
  return Object.fromEntries(entries) as Filter;
}

/** A threshold's value while it is switched on. */
export function threshold(filter: Filter, field: ThresholdField): number | undefined {
  const { flag } = THRESHOLDS.find((one) => one.field === field)!;
  return filter[flag] ? filter[field] ?? undefined : undefined;
}

/** The symbols of a typed or pasted list, in capitals. */
export function typedSymbols(text: string): string[] {
  return [...new Set(text.toUpperCase().split(/[\s,;]+/).filter(Boolean))];
}
