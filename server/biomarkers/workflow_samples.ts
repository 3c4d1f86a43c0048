import type { Db } from "../db/database.ts";

/** A sample whose microsatellites have been measured. */
export interface MsiSample {
  sampleId: number;
  sampleName: string;
  workspaceId: number;
  projectId: number;
  projectName: string;
  patientId: number | null;
  status: number;
  callSetId: number;
  /** Of its `microsatellites.json`. */
  fileId: number;
  key: string;
  normalId: number | null;
  inBaseline: boolean;
  /** What its stored score was made from; empty without one. */
  madeFrom: string;
}

export interface Comparison {
  against: "normal" | "baseline";
  /** Empty where there is nothing to compare with. */
  controls: MsiSample[];
  /** As `MsiSample.madeFrom` will be once the score is stored. */
  madeFrom: string;
}

/** The measured samples on this sample's workflow, itself included. A workflow has one workspace. */
export function workflowSamples(db: Db, sampleId: number): Promise<MsiSample[]> {
  const workflowId = db.selectFrom("samples as own").innerJoin("projects as op", "op.id", "own.projectId")
    .select("op.workflowId").where("own.id", "=", sampleId);
  return db.selectFrom("samples as s").innerJoin("projects as p", "p.id", "s.projectId")
    .innerJoin("callSets as c", "c.id", "s.callSetId")
    .innerJoin(
      "files as f",
      (join) => join.onRef("f.sampleId", "=", "s.id").on("f.kind", "=", "microsatellites"),
    )
    .leftJoin("msiChoices as h", "h.sampleId", "s.id").leftJoin("msiScores as m", "m.callSetId", "c.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.workspaceId", "s.projectId", "s.patientId"])
    .select([
      "s.status",
      "p.name as projectName",
      "c.id as callSetId",
      "f.id as fileId",
      "f.key",
      "h.normalId",
    ])
    .select(({ fn, val }) => [
      fn.coalesce("h.inBaseline", val(false)).as("inBaseline"),
      fn.coalesce("m.madeFrom", val("")).as("madeFrom"),
    ])
    .where("p.workflowId", "=", workflowId).orderBy("s.id").execute();
}

/** What the sample is to be compared with now. A normal without results, or now of another patient, gives way to the baseline. */
export function comparisonOf(tumour: MsiSample, all: MsiSample[]): Comparison {
  const { sampleId, normalId } = tumour;
  const normal = all.find((other) => other.sampleId === normalId && !areOtherPatients(tumour, other));
  const against = normal ? "normal" : "baseline";
  const controls = normal ? [normal] : all.filter((other) => other.inBaseline && other.sampleId !== sampleId);
  const madeFrom = controls.length === 0
    ? ""
    : `${against} ${controls.map(({ fileId }) => fileId).join(" ")}`;
  return { against, controls, madeFrom };
}

export function isOutdated(sample: MsiSample, all: MsiSample[]): boolean {
  return comparisonOf(sample, all).madeFrom !== sample.madeFrom;
}

/** Someone else's inherited lengths would all count as unstable. */
export function areOtherPatients(a: MsiSample, b: MsiSample): boolean {
  return a.patientId !== null && b.patientId !== null && a.patientId !== b.patientId;
}
