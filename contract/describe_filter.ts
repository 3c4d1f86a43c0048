import { classLabel, clinvarLabel, NO_CLASS } from "./classes.ts";
import { consequenceWords } from "./consequences.ts";
import { FAMILY_RULE_LABELS } from "./family_analysis.ts";
import { type Filter, threshold, type ThresholdField } from "./filter.ts";
import { counted } from "./format.ts";
import { NO_TIER, shortTier } from "./tiers.ts";

export type RuleName =
  | ThresholdField
  | "zygosities"
  | "genes"
  | "impacts"
  | "consequences"
  | "clinvar"
  | "acmgClasses"
  | "internalClasses"
  | "tiers"
  | "familyRules"
  | "showSynonymous"
  | "showHomopolymers"
  | "showRepeats"
  | "showOther"
  | "splitMnv"
  | "keepPathogenic";

export interface NamedPanel {
  panelId: number;
  name: string;
  version: number;
}

/** The filter's active rules in words. None means that it hides nothing. */
export function describeFilter(filter: Filter, panels: NamedPanel[] = []): string[] {
  return [...activeRules(filter, panels).values()];
}

export function activeRules(filter: Filter, panels: NamedPanel[] = []): Map<RuleName, string> {
  const rules = new Map<RuleName, string>();
  const limit = (field: ThresholdField, words: string, unit = ""): void => {
    const value = threshold(filter, field);
    if (value !== undefined) rules.set(field, `${words} ${value}${unit}`);
  };
  const oneOf = (name: RuleName, words: string, options: string[]): void => {
    if (options.length > 0) rules.set(name, `${words}: ${options.join(", ")}`);
  };
  const classWords = (value: number): string => value === NO_CLASS ? "Not classified" : classLabel(value);

  oneOf("genes", "Genes", geneSources(filter, panels));
  oneOf("familyRules", "Inheritance", filter.familyRules.map((rule) => FAMILY_RULE_LABELS[rule]));
  oneOf("impacts", "Impact", filter.impacts);
  oneOf("consequences", "Consequence", filter.consequences.map(consequenceWords));
  limit("gnomadMax", "gnomAD frequency at most");
  limit("projectFrequencyMax", "Frequency in the project at most");
  limit("labFrequencyMax", "Frequency in the laboratory at most");
  limit("depthMin", "Depth at least");
  limit("vafMin", "VAF at least", "%");
  limit("abq", "ABQ at least");
  oneOf("zygosities", "Genotype", filter.zygosities);
  oneOf("clinvar", "ClinVar", filter.clinvar.map(clinvarLabel));
  oneOf("acmgClasses", "ACMG class", filter.acmgClasses.map(classWords));
  oneOf("internalClasses", "Internal class", filter.internalClasses.map(classWords));
  oneOf("tiers", "Tier", filter.tiers.map((tier) => tier === NO_TIER ? tier : shortTier(tier)));
  if (!filter.showSynonymous) rules.set("showSynonymous", "Synonymous variants hidden");
  if (!filter.showHomopolymers) rules.set("showHomopolymers", "Calls in homopolymers hidden");
  if (!filter.showRepeats) rules.set("showRepeats", "Calls in tandem repeats hidden");
  if (!filter.showOther) rules.set("showOther", "Calls that fail a caller's filter hidden");
  if (filter.keepPathogenic && rules.size > Number(rules.has("genes"))) {
    const where = rules.has("genes") ? " in these genes" : "";
    rules.set(
      "keepPathogenic",
      `Variants${where} that ClinVar or the laboratory calls (likely) pathogenic always shown`,
    );
  }
  if (filter.splitMnv) {
    rules.set("splitMnv", "Multi-base substitutions shown as single bases, each judged by itself");
  }
  return rules;
}

function geneSources({ genes, panelIds, hpoTerms }: Filter, panels: NamedPanel[]): string[] {
  return [
    ...genes,
    ...panelIds.map((id) => {
      const panel = panels.find(({ panelId }) => panelId === id);
      return panel ? `pseudopanel ${panel.name} (version ${panel.version})` : `pseudopanel ${id}`;
    }),
    ...hpoTerms.map(({ hpoId, hpoTermName, hpoGenes }) =>
      `${hpoId} ${hpoTermName} (${counted(hpoGenes.length, "gene")})`
    ),
  ];
}
