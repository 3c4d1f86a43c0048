import { MAX_RANKED_SAMPLES } from "../../contract/phenotype.ts";
import type { SamplePhenotype } from "../../contract/api/phenotype.ts";
import { readTerms } from "../../contract/terms.ts";
import type { PhenotypeProfile } from "../../genomics/phenotype/phenotype_profile.ts";
import { Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import type { GridScope } from "../variants/grid_scope.ts";
import { keptProfiles } from "./kept_profiles.ts";

export interface ProfiledSample {
  phenotype: SamplePhenotype;
  profile?: PhenotypeProfile;
}

const NO_TERMS = "Neither the sample nor its patient has HPO terms. " +
  "Add them in the sample's details or on the patient's card.";
const TOO_GENERAL = "The HPO terms are too general, or unknown to the reference. Add more specific ones.";

/** What each of the scope's samples is ranked by, in the scope's order: its own terms, or else its patient's. */
export async function samplePhenotypes(services: Services, scope: GridScope): Promise<ProfiledSample[]> {
  if (scope.samples.length > MAX_RANKED_SAMPLES) {
    throw new Refused("invalid", `Rank at most ${MAX_RANKED_SAMPLES} samples by phenotype at a time.`);
  }
  const rows = await services.db.selectFrom("samples as s")
    .innerJoin("projects as j", "j.id", "s.projectId").innerJoin("workflows as w", "w.id", "j.workflowId")
    .leftJoin("sampleDetails as d", "d.sampleId", "s.id").leftJoin("patients as p", "p.id", "s.patientId")
    .select(["s.id", "w.reference", "d.hpo as ofSample", "p.hpo as ofPatient"])
    .where("s.id", "in", scope.samples.map(({ sampleId }) => sampleId)).execute();
  const name = rows[0].reference;
  const installed = (await services.references.names()).includes(name);
  const reference = installed ? await services.references.open(name) : undefined;
  const hasHpo = reference?.manifest.sources.hpo && reference.manifest.sources.hpoGenes;
  const noHpo =
    `The reference ${name} ${installed ? "lacks HPO's terms or their genes" : "is not installed"}. ` +
    "Ask the administrator to install HPO with it.";

  const samples = scope.samples.map(({ sampleId, sampleName }) => {
    const { ofSample, ofPatient } = rows.find(({ id }) => id === sampleId)!;
    const source = ofSample?.length ? "sample" as const : ofPatient?.length ? "patient" as const : null;
    const terms = readTerms((source === "sample" ? ofSample : ofPatient) ?? []);
    return { sampleId, sampleName, source, terms };
  });
  const asked = hasHpo ? samples.filter(({ source }) => source) : [];
  const codeSets = asked.map(({ terms }) => terms.map(({ code }) => code));
  const profiles = asked.length > 0 ? await keptProfiles(services, reference!, codeSets) : [];

  return samples.map((sample) => {
    const profile: PhenotypeProfile | undefined = profiles[asked.indexOf(sample)];
    return {
      profile,
      phenotype: {
        ...sample,
        terms: profile?.terms.slice(0, profile.patientTermCount) ?? sample.terms,
        unknownTerms: sample.terms.filter(({ code }) => profile?.unknownCodes.includes(code)),
        reason: !hasHpo ? noHpo : !profile ? NO_TERMS : profile.fits ? null : TOO_GENERAL,
      },
    };
  });
}
