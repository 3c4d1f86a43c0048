import type { Ontology } from "../../contract/terms.ts";
import type { Actor } from "../accounts/actor.ts";
import { type Catalogue, workspaceCatalogues } from "../filters/catalogues.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

export interface NamedTerm {
  code: string;
  name: string;
}

export interface Vocabulary {
  find(code: string): NamedTerm | undefined;
  /** Every match, the best first. */
  search(text: string): NamedTerm[];
}

/** An ontology as the workspace's references have it, or that of one sample. Empty where it is not installed. */
export async function openVocabularies(
  services: Services,
  actor: Actor,
  ontology: Ontology,
  sampleId?: number,
): Promise<Vocabulary[]> {
  const workflowId = sampleId === undefined ? undefined : await workflowOf(services, actor, sampleId);
  const all = (await workspaceCatalogues(services, actor, workflowId))
    .filter(({ reference }) => reference.manifest.sources[ontology]);
  // The demo's made-up codes must not be offered for real patients beside the real ones.
  const real = all.filter(({ reference }) => !reference.manifest.synthetic);
  return await Promise.all((real.length > 0 ? real : all).map(ontology === "hpo" ? hpoOf : icd11Of));
}

async function workflowOf({ db }: Services, actor: Actor, sampleId: number): Promise<number> {
  const { projectId } = await findSample(db, actor, sampleId);
  const project = await db.selectFrom("projects").select("workflowId").where("id", "=", projectId)
    .executeTakeFirstOrThrow();
  return project.workflowId;
}

async function hpoOf(catalogue: Catalogue): Promise<Vocabulary> {
  const hpo = (await catalogue.hpoTerms())!;
  return {
    find(code) {
      const term = hpo.term(code);
      return term && { code: term.id, name: term.name };
    },
    search: (text) => hpo.search(text, Infinity).map(({ id, name }) => ({ code: id, name })),
  };
}

async function icd11Of(catalogue: Catalogue): Promise<Vocabulary> {
  const icd11 = (await catalogue.icd11())!;
  return {
    find(code) {
      const entry = icd11.entry(code);
      return entry && { code: entry.code, name: entry.title };
    },
    search: (text) => icd11.search(text, Infinity).map(({ code, title }) => ({ code, name: title })),
  };
}
