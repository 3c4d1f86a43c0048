import { type GeneDisease, type GeneSummary, VALIDITIES, type Validity } from "../../../contract/evidence.ts";
import type { HpoDisease, HpoGeneDiseases } from "../../ontology/compile_hpo_links.ts";
import type { Reference } from "../../reference/open_reference.ts";
import { readSourceMap } from "../../reference/source_map.ts";
import type { Constraint } from "./compile_constraint.ts";
import type { Dosage } from "./compile_dosage.ts";
import { inheritanceModes } from "./inheritance.ts";

interface Sources {
  hpoGenes?: Map<string, HpoGeneDiseases>;
  hpoDiseases?: Map<string, HpoDisease>;
  constraint?: Map<string, Constraint>;
  dosage?: Map<string, Dosage>;
  validity?: Map<string, GeneDisease[]>;
}

const ESTABLISHED: Validity[] = ["definitive", "strong", "moderate", "supportive"];

/** What HPO, gnomAD, ClinGen and GenCC say of genes, by symbol. */
export class GeneFacts {
  readonly #sources: Sources;
  readonly #summaries = new Map<string, GeneSummary | undefined>();

  static async open(reference: Reference): Promise<GeneFacts> {
    return new GeneFacts({
      hpoGenes: await readSourceMap(reference, "hpoGenes"),
      hpoDiseases: await readSourceMap(reference, "hpoAnnotations"),
      constraint: await readSourceMap(reference, "constraint"),
      dosage: await readSourceMap(reference, "dosage"),
      validity: await readSourceMap(reference, "validity"),
    });
  }

  private constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** Nothing where no installed source knows the gene. */
  summaryOf(gene: string): GeneSummary | undefined {
    if (!this.#summaries.has(gene)) this.#summaries.set(gene, this.#summarise(gene));
    return this.#summaries.get(gene);
  }

  /** Every link from the gene to a disease, disputed and refuted ones included. */
  diseasesOf(gene: string): GeneDisease[] {
    const { hpoGenes, hpoDiseases, validity } = this.#sources;
    const fromHpo = Object.entries(hpoGenes?.get(gene) ?? {}).map(([id, modes]) => {
      const disease = hpoDiseases?.get(id);
      const inheritance = inheritanceModes([...modes, ...disease?.inheritance ?? []]);
      return { id, name: disease?.name, inheritance, source: "HPO" };
    });
    return [...validity?.get(gene) ?? [], ...fromHpo];
  }

  #summarise(gene: string): GeneSummary | undefined {
    const diseases = this.diseasesOf(gene);
    const constraint = this.#sources.constraint?.get(gene);
    const dosage = this.#sources.dosage?.get(gene);
    if (diseases.length === 0 && !constraint && !dosage) return undefined;
    const established = diseases.filter(({ validity }) => !validity || ESTABLISHED.includes(validity));
    return {
      gene,
      inheritance: inheritanceModes(established.flatMap((disease) => disease.inheritance)),
      omimMorbid: this.#sources.hpoGenes &&
        diseases.some(({ id, source }) => source === "HPO" && id.startsWith("OMIM:")),
      ...constraint,
      ...dosage,
      validity: VALIDITIES.find((validity) => diseases.some((disease) => disease.validity === validity)),
    };
  }
}
