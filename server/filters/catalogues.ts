import { GeneModel } from "../../genomics/genes/gene_model.ts";
import { Hpo } from "../../genomics/ontology/hpo.ts";
import { Icd11 } from "../../genomics/ontology/icd11.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import type { Actor } from "../accounts/actor.ts";
import { notFound } from "../errors.ts";
import type { Services } from "../services.ts";

/** The genes and terms of one reference version, each read on first use. */
export class Catalogue {
  #genes?: GeneModel;
  #symbols?: Map<string, string>;
  #hpo?: Hpo;
  #icd11?: Icd11;

  constructor(readonly reference: Reference) {}

  get genes(): GeneModel | undefined {
    const path = this.reference.geneModelPath;
    return this.#genes ??= path ? GeneModel.open(path) : undefined;
  }

  /** The reference's spelling of each symbol, by the symbol in upper case. */
  get symbols(): Map<string, string> {
    return this.#symbols ??= new Map(
      this.genes?.geneSymbols().map((symbol) => [symbol.toUpperCase(), symbol]),
    );
  }

  /** Nothing unless both the terms and their genes are installed. */
  async hpo(): Promise<Hpo | undefined> {
    return this.reference.manifest.sources.hpoGenes && await this.hpoTerms();
  }

  async hpoTerms(): Promise<Hpo | undefined> {
    return this.#hpo ??= await Hpo.open(this.reference);
  }

  async icd11(): Promise<Icd11 | undefined> {
    return this.#icd11 ??= await Icd11.open(this.reference);
  }
}

const kept = new WeakMap<Services["references"], Map<string, Catalogue>>();

/** The catalogue of a reference's current version. It is kept until a new version is built. */
export async function openCatalogue({ references }: Services, name: string): Promise<Catalogue> {
  const reference = await references.open(name);
  const byName = kept.get(references) ?? new Map<string, Catalogue>();
  kept.set(references, byName);
  if (byName.get(name)?.reference.dir !== reference.dir) byName.set(name, new Catalogue(reference));
  return byName.get(name)!;
}

/** Of one workflow's reference, or of all installed ones that the workspace's workflows use. */
export async function workspaceCatalogues(
  services: Services,
  actor: Actor,
  workflowId?: number,
): Promise<Catalogue[]> {
  const used = await services.db.selectFrom("workflows").select("reference").distinct()
    .where("workspaceId", "=", actor.workspaceId)
    .$if(workflowId !== undefined, (query) => query.where("id", "=", workflowId!))
    .orderBy("reference").execute();
  if (workflowId !== undefined && used.length === 0) throw notFound("workflow", workflowId);
  const installed = await services.references.names();
  const names = used.map(({ reference }) => reference).filter((name) => installed.includes(name));
  return await Promise.all(names.map((name) => openCatalogue(services, name)));
}

export function symbolOf(catalogues: Catalogue[], text: string): string | undefined {
  return catalogues.map(({ symbols }) => symbols.get(text.toUpperCase())).find(Boolean);
}
