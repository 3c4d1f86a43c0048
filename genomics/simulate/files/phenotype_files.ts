import { BODY_SYSTEMS, conditionOf, type Term } from "../demo_conditions.ts";
import type { DemoGene, Inheritance } from "../demo_genes.ts";
import { type Cell, lines, RELEASE_DATE, table } from "./text.ts";

// Readers know the roots and the modes of inheritance by their ids, so these are HPO's own.
const ALL = { id: "HP:0000001", name: "All" };
const MODE = { id: "HP:0000005", name: "Mode of inheritance" };
const ABNORMALITY = { id: "HP:0000118", name: "Phenotypic abnormality" };
const X_LINKED = { id: "HP:0001417", name: "X-linked inheritance" };
const MODES: Record<Inheritance, Term> = {
  AD: { id: "HP:0000006", name: "Autosomal dominant inheritance" },
  AR: { id: "HP:0000007", name: "Autosomal recessive inheritance" },
  XL: { id: "HP:0001419", name: "X-linked recessive inheritance" },
};

/** Like hp.obo. */
export function oboText(): string {
  const stanza = ({ id, name }: Term, parent?: Term): string =>
    `\n[Term]\nid: ${id}\nname: ${name}` + (parent ? `\nis_a: ${parent.id} ! ${parent.name}` : "");
  return lines([
    "format-version: 1.2",
    `data-version: synthetic/releases/${RELEASE_DATE}`,
    "ontology: hp",
    stanza(ALL),
    ...[MODE, ABNORMALITY].map((term) => stanza(term, ALL)),
    ...[MODES.AD, MODES.AR, X_LINKED].map((term) => stanza(term, MODE)),
    stanza(MODES.XL, X_LINKED),
    ...BODY_SYSTEMS.flatMap(({ term, conditions }) => [
      stanza(term, ABNORMALITY),
      ...conditions.flatMap((
        { group, signs },
      ) => [stanza(group, term), ...signs.map((sign) => stanza(sign, group))]),
    ]),
  ]);
}

/** Like HPO's genes_to_phenotype.txt. */
export function genePhenotypeText(genes: DemoGene[]): string {
  return table(genes.flatMap(({ number, symbol, inheritance }) => {
    const { signs, omim } = conditionOf(symbol);
    return [MODES[inheritance], ...signs].map(({ id, name }) => ({
      ncbi_gene_id: number,
      gene_symbol: symbol,
      hpo_id: id,
      hpo_name: name,
      frequency: "-",
      disease_id: omim,
    }));
  }));
}

/** Like WHO's simple tabulation of ICD-11, where dashes before a title give its depth. */
export function icdText(): string {
  const row = (code: string, title: string, depth: number): Record<string, Cell> => ({
    "Foundation URI": "",
    "Linearization URI": "",
    Code: code,
    BlockId: "",
    Title: `"${"- ".repeat(depth)}${title}"`,
    ClassKind: depth === 0 ? "chapter" : "category",
    DepthInKind: Math.max(depth, 1),
    IsResidual: "False",
    ChapterNo: "Z",
    BrowserLink: "",
    isLeaf: depth === 2 ? "True" : "False",
    [`Version:${RELEASE_DATE}`]: "",
  });
  return table([
    row("", "Synthetic conditions", 0),
    ...BODY_SYSTEMS.flatMap(({ icd, title, conditions }) => [
      row(icd, title, 1),
      ...conditions.map((condition) => row(condition.icd, condition.name, 2)),
    ]),
  ]);
}
