import { z } from "zod";
import { CLASSES, CLINVAR_OTHER, NO_CLASS } from "../classes.ts";
import { CONSEQUENCES, IMPACTS } from "../consequences.ts";
import { FAMILY_RULES } from "../family_analysis.ts";
import { GENOTYPE_OPTIONS, THRESHOLDS } from "../filter.ts";
import { TIER_CHOICES } from "../tiers.ts";
import { Id, text } from "./endpoint.ts";
import { decimal, idList, isRow, lenient, listOf, maybe, Switch, valueOrRow } from "./lenient.ts";

export const MAX_GENES = 30_000;

function classList(extra: number[], ...rowKeys: string[]): z.ZodType<number[], number[]> {
  const values = [...extra, ...CLASSES];
  const value = z.number().refine((given) => values.includes(given), `expected one of ${values.join(", ")}`);
  return listOf(valueOrRow(decimal(value), ...rowKeys), 20);
}

const Gene = valueOrRow(text(100).min(1), "gene");

const HpoTermChoice = lenient(
  z.object({
    hpoId: text(20).min(1),
    hpoTermName: maybe(text(500)),
    hpoGenes: maybe(z.array(Gene).max(MAX_GENES)).describe("Looked up when left out"),
  }),
  (value) => typeof value === "string" ? { hpoId: value } : value,
);

const Percentage = maybe(decimal(z.number().min(0).max(100)));

const Fields = z.object({
  filterId: maybe(Id).describe("Without any rule beside it, the saved filter's rules apply"),
  filterName: maybe(text(120)),
  filterNote: text(1000).nullish(),
  filterLocked: maybe(Switch),

  depthOn: maybe(Switch),
  depthMin: maybe(decimal(z.number().min(0))),
  vafOn: maybe(Switch),
  vafMin: Percentage.describe("A percentage"),
  projectFrequencyOn: maybe(Switch),
  projectFrequencyMax: maybe(decimal(z.number().min(0))).describe("A fraction, 0 to 1"),
  labFrequencyOn: maybe(Switch),
  labFrequencyMax: maybe(decimal(z.number().min(0))).describe("A fraction, 0 to 1"),
  gnomadOn: maybe(Switch),
  gnomadMax: maybe(decimal(z.number().min(0).max(1))),
  abqOn: maybe(Switch),
  abq: maybe(decimal(z.number().int().min(0).max(100))),

  zygosities: maybe(listOf(z.enum(GENOTYPE_OPTIONS), 20)),
  impacts: maybe(listOf(valueOrRow(z.enum(IMPACTS), "impact"), 20)),
  consequences: maybe(listOf(valueOrRow(z.enum(CONSEQUENCES), "consequence"), 100)),
  clinvar: maybe(classList([NO_CLASS, CLINVAR_OTHER], "clinvarId"))
    .describe("1 benign to 5 pathogenic, 0 conflicting or other, -1 not in ClinVar"),
  acmgClasses: maybe(classList([NO_CLASS], "mynum")),
  internalClasses: maybe(classList([NO_CLASS], "idIclass")),
  tiers: maybe(listOf(z.enum(TIER_CHOICES), 20)).describe(
    "AMP/ASCO/CAP tiers, which only somatic variants have",
  ),
  familyRules: maybe(listOf(z.enum(FAMILY_RULES), 20)).describe(
    "Patterns of inheritance in the sample's family, or somatic for a tumour/normal pair",
  ),
  genes: maybe(listOf(Gene, MAX_GENES)),
  panelIds: maybe(idList("panelId", 200)),
  hpoTerms: maybe(listOf(HpoTermChoice, 200)),

  showSynonymous: maybe(Switch),
  splitMnv: maybe(Switch),
  showHomopolymers: maybe(Switch),
  showRepeats: maybe(Switch),
  showOther: maybe(Switch),
  keepPathogenic: maybe(Switch),

  customMode: maybe(Switch).describe("The older layout's custom filter mode"),
  allVariantsMode: maybe(Switch).describe("The older layout's mode for all variants, unless cufi_yes is set"),
}).superRefine((fields, context) => {
  for (const { field, flag, min, max } of THRESHOLDS) {
    const value = fields[field];
    if (!fields[flag] || (value !== undefined && value >= min && value <= max)) continue;
    context.addIssue({ code: "custom", path: [field], input: value, message: `expected ${min} to ${max}` });
  }
});

/** A filter's rules, a saved filter's id, or both, in which case the rules win. */
export const FilterChoice = lenient<typeof Fields, z.input<typeof Fields> | number>(
  Fields,
  (value) => isRow(value) ? withOlderFields(value) : typeof value === "object" ? value : { filterId: value },
);
export type FilterChoice = z.output<typeof FilterChoice>;

/** The older layout's own thresholds have no flags: one counts when it has a value, and 0 stands for none. */
function withOlderFields(fields: Record<string, unknown>): Record<string, unknown> {
  const older = (value: unknown, field: string, flag: string): object =>
    value && value !== "0" && !(flag in fields) ? { [field]: value, [flag]: true } : {};
  return {
    ...fields,
    filterId: Number(fields.filterId) <= 0 ? undefined : fields.filterId,
    ...older(fields.gnomadAf, "gnomadMax", "gnomadOn"),
    ...older(fields.freqGlobal, "labFrequencyMax", "labFrequencyOn"),
    ...Array.isArray(fields.interpretSubject) &&
      { internalClasses: fields.internalClasses ?? fields.interpretSubject },
  };
}
