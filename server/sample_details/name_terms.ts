import type { DetailFields, DetailsChange, SampleDetails } from "../../contract/api/sample_details.ts";
import { Hpo } from "../../genomics/ontology/hpo.ts";
import { Icd11 } from "../../genomics/ontology/icd11.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";

interface Term {
  id: string;
  name: string | null;
}

type Vocabulary = (id: string) => Term | undefined;

/**
 * The chosen HPO terms and ICD-11 codes with their names: the reference's where it has that vocabulary, else
 * the caller's. A selection that was not sent stays absent.
 */
export async function nameTerms(
  services: Services,
  sample: SampleDetails,
  { hpo, icd11 }: Pick<DetailsChange, "hpo" | "icd11">,
): Promise<Partial<Pick<DetailFields, "hpo" | "icd11">>> {
  const hpoTerms = await resolve(
    "HPO term",
    (hpo ?? []).map(({ hpoId, hpoTermName }) => ({ id: hpoId, name: hpoTermName || null })),
    sample.hpo.map(({ hpoId, hpoTermName }) => ({ id: hpoId, name: hpoTermName })),
    async () => {
      const terms = await Hpo.open(await referenceOf(services, sample));
      return terms && ((id) => terms.term(id));
    },
  );
  const icdTerms = await resolve(
    "ICD-11 code",
    (icd11 ?? []).map(({ icd11Code, icd11Search }) => ({ id: icd11Code, name: icd11Search || null })),
    sample.icd11.map(({ icd11Code, icd11Search }) => ({ id: icd11Code, name: icd11Search })),
    async () => {
      const codes = await Icd11.open(await referenceOf(services, sample));
      return codes && ((id) => {
        const entry = codes.entry(id);
        return entry && { id: entry.code, name: entry.title };
      });
    },
  );
  return {
    hpo: hpo === undefined ? hpo : hpoTerms.map(({ id, name }) => ({ hpoId: id, hpoTermName: name })),
    icd11: icd11 === undefined
      ? icd11
      : icdTerms.map(({ id, name }) => ({ icd11Code: id, icd11Search: name })),
  };
}

/** A term that the sample has already is kept as it is, even if a later release has dropped it. */
async function resolve(
  kind: string,
  chosen: Term[],
  stored: Term[],
  openVocabulary: () => Promise<Vocabulary | undefined>,
): Promise<Term[]> {
  const kept = new Map(stored.map((term) => [term.id, term]));
  const vocabulary = chosen.every(({ id }) => kept.has(id)) ? undefined : await openVocabulary();
  const named = chosen.map((term) => {
    const found = kept.get(term.id) ?? (vocabulary ? vocabulary(term.id) : term);
    if (!found) throw new Refused("invalid", `The workflow's reference has no ${kind} ${term.id}.`);
    return [found.id, found.name ?? term.name] as const;
  });
  return [...new Map(named)].map(([id, name]) => ({ id, name }));
}

async function referenceOf({ db, references }: Services, { projectId }: SampleDetails): Promise<Reference> {
  const { reference } = await db.selectFrom("projects as p").innerJoin(
    "workflows as w",
    "w.id",
    "p.workflowId",
  )
    .select("w.reference").where("p.id", "=", projectId).executeTakeFirstOrThrow();
  return await references.open(reference);
}
