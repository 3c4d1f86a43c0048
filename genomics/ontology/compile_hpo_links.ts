import type { InheritanceMode } from "../../contract/evidence.ts";
import { inheritanceModes } from "../evidence/genes/inheritance.ts";
import type { InputFile } from "../formats/input_file.ts";
import { quote } from "../formats/quote.ts";
import type { SourceAccount, SourceContext } from "../reference/source_context.ts";
import { writeSourceMap } from "../reference/source_map.ts";
import { openTable, type TableRow } from "../reference/table.ts";

/** A gene's diseases by id, each with its modes of inheritance. */
export type HpoGeneDiseases = Record<string, InheritanceMode[]>;

export interface HpoDisease {
  name: string;
  inheritance: InheritanceMode[];
}

/** The second of the files of `hpoGenes`: the genes linked to each very term. */
export const TERM_GENES_PART = 1;

/** Reads `genes_to_phenotype.txt`, in its layout before or after April 2023. */
export async function compileHpoGenes(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const { at, rows } = await openTable(file, {
    what: "HPO's genes_to_phenotype.txt",
    columns: {
      gene: ["gene_symbol", "entrez-gene-symbol"],
      term: ["hpo_id", "HPO-Term-ID"],
      disease: ["disease_id", "disease-ID for link"],
    },
  });
  const diseasesByGene = new Map<string, HpoGeneDiseases>();
  const genesByTerm = new Map<string, Set<string>>();
  let records = 0;
  let unnamed = 0;
  for await (const batch of rows) {
    for (const row of batch) {
      const [gene, term, disease] = [row.text(at.gene), termId(row, at.term), diseaseId(row, at.disease)];
      if (gene === undefined) {
        unnamed++;
        continue;
      }
      const diseases = diseasesByGene.get(gene) ?? {};
      diseases[disease] = inheritanceModes([...diseases[disease] ?? [], term]);
      diseasesByGene.set(gene, diseases);
      genesByTerm.set(term, (genesByTerm.get(term) ?? new Set<string>()).add(gene));
      records++;
    }
  }
  await writeSourceMap(dir, "hpoGenes", diseasesByGene);
  const termGenes = new Map([...genesByTerm].map(([term, genes]) => [term, [...genes]]));
  await writeSourceMap(dir, "hpoGenes", termGenes, TERM_GENES_PART);
  return { records, setAside: [{ reason: "without a gene symbol", count: unnamed }] };
}

/** Reads `phenotype.hpoa` for each disease's name and inheritance. */
export async function compileHpoDiseases(file: InputFile, { dir }: SourceContext): Promise<SourceAccount> {
  const { at, preamble, rows } = await openTable(file, {
    what: "HPO's phenotype.hpoa",
    columns: { disease: ["database_id"], name: ["disease_name"], qualifier: ["qualifier"], term: ["hpo_id"] },
  });
  const diseases = new Map<string, HpoDisease>();
  for await (const batch of rows) {
    for (const row of batch) {
      const [id, term] = [diseaseId(row, at.disease), termId(row, at.term)];
      const disease = diseases.get(id) ?? { name: row.required(at.name), inheritance: [] };
      if (row.text(at.qualifier) !== "NOT") {
        disease.inheritance = inheritanceModes([...disease.inheritance, term]);
      }
      diseases.set(id, disease);
    }
  }
  await writeSourceMap(dir, "hpoAnnotations", diseases);
  return { records: diseases.size, release: /^#(?:version|date): *(\S+)/m.exec(preamble.join("\n"))?.[1] };
}

function termId(row: TableRow, column: number): string {
  const id = row.required(column);
  if (!/^HP:\d{7}$/.test(id)) throw row.error(`${quote(id)} is not an HPO id.`);
  return id;
}

function diseaseId(row: TableRow, column: number): string {
  const id = row.required(column);
  if (!/^\w+:\S+$/.test(id)) throw row.error(`${quote(id)} is not a disease's id, as OMIM:604370 is.`);
  return id;
}
