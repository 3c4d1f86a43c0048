import type { SampleBiomarkers } from "../../contract/api/biomarkers.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";
import { readBiomarkers } from "./read_biomarkers.ts";
import { areOtherPatients, isOutdated, type MsiSample, workflowSamples } from "./workflow_samples.ts";

export function noBiomarkers(name: string): Refused {
  return new Refused(
    "conflict",
    `${name} has no MSI or TMB. They come from reads analysed on a somatic workflow.`,
  );
}

export async function sampleBiomarkers(db: Db, actor: Actor, sampleId: number): Promise<SampleBiomarkers> {
  const { name, status, callSetId } = await findSample(db, actor, sampleId, "readResults");
  const biomarkers = await readBiomarkers(db, sampleId);
  if (!biomarkers) throw noBiomarkers(name);
  const { msi, tmb } = biomarkers;
  const score = msi.status === "scored" ? msi : undefined;
  const stored = await db.selectFrom("msiScores").select("sites").where("callSetId", "=", callSetId)
    .executeTakeFirst();
  const all = await workflowSamples(db, sampleId);
  const own = all.find((sample) => sample.sampleId === sampleId);
  const normal = all.find((sample) => sample.sampleId === own?.normalId);
  const signedOut = status === STATUS.signedOut;
  return {
    msiSites: score?.sites ?? null,
    msiUnstableSites: score?.unstableSites ?? null,
    msiPercent: score?.percent ?? null,
    tmbCalls: tmb.calls,
    tmbCounted: tmb.counted,
    tmb: tmb.perMegabase ?? null,
    msiResult: msi,
    tmbResult: tmb,
    scoredSites: stored?.sites ?? [],
    outdated: !signedOut && own !== undefined && isOutdated(own, all),
    signedOut,
    normal: normal ? named(normal) : null,
    baseline: all.filter(({ inBaseline }) => inBaseline).map(named),
    possibleNormals: all.filter((other) => other === normal || own && mayBeNormal(own, other))
      .map((other) => ({ ...named(other), projectName: other.projectName })),
  };
}

function mayBeNormal(tumour: MsiSample, other: MsiSample): boolean {
  if (other === tumour || areOtherPatients(tumour, other)) return false;
  return other.projectId === tumour.projectId ||
    tumour.patientId !== null && other.patientId === tumour.patientId;
}

function named({ sampleId, sampleName }: MsiSample): { sampleId: number; sampleName: string } {
  return { sampleId, sampleName };
}
