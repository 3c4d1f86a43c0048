import { Hpo } from "../../genomics/ontology/hpo.ts";
import { GeneMatcher } from "../../genomics/phenotype/gene_matcher.ts";
import { type PhenotypeProfile, phenotypeProfile } from "../../genomics/phenotype/phenotype_profile.ts";
import type { Reference } from "../../genomics/reference/open_reference.ts";

/** One profile for each set of HPO codes. The reference has HPO's terms and genes. */
export default async function phenotypeTask(
  { reference, codeSets }: { reference: Reference; codeSets: string[][] },
): Promise<PhenotypeProfile[]> {
  const hpo = (await Hpo.open(reference))!;
  const matcher = new GeneMatcher(hpo);
  return codeSets.map((codes) => phenotypeProfile(hpo, matcher, codes));
}
