import type { MicrobiomeResult, ProjectComposition } from "../../contract/api/microbiome.ts";
import { composition, leadingNames } from "../../contract/composition.ts";
import type { Rank } from "../../contract/microbiome.ts";
import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findProject } from "../projects/find_project.ts";
import { isMicrobiomeProject } from "../samples/analysis_type.ts";
import { findSample } from "../samples/find_sample.ts";

/** As many as a legend's colours can tell apart. */
const CHARTED_TAXA = 10;

export interface SampleResult {
  sampleId: number;
  sampleName: string;
  result: MicrobiomeResult;
}

export async function readResult(db: Db, actor: Actor, sampleId: number): Promise<MicrobiomeResult> {
  await findSample(db, actor, sampleId, "readMicrobiome");
  const { metrics } = await db.selectFrom("microbiomeResults").select("metrics").where(
    "sampleId",
    "=",
    sampleId,
  )
    .executeTakeFirstOrThrow(() =>
      new Refused("conflict", "The results of this sample have just been discarded.")
    );
  return metrics;
}

/** The results of a project's samples. One that is being analysed again is left out until that has ended. */
export async function projectResults(db: Db, actor: Actor, projectId: number): Promise<SampleResult[]> {
  const { name } = await findProject(db, actor, projectId);
  if (!await isMicrobiomeProject(db, projectId)) {
    throw new Refused("conflict", `${name} is not a microbiome project.`);
  }
  const rows = await db.selectFrom("samples as s").innerJoin("microbiomeResults as m", "m.sampleId", "s.id")
    .select(["s.id as sampleId", "s.name as sampleName", "s.status", "m.metrics as result"])
    .where("s.projectId", "=", projectId).orderBy("s.id").execute();
  return rows.filter(({ status }) => !refusal("readMicrobiome", status, actor.roleLevel));
}

export async function projectComposition(
  db: Db,
  actor: Actor,
  projectId: number,
  rank: Rank,
): Promise<ProjectComposition> {
  const results = await projectResults(db, actor, projectId);
  const shares = results.map(({ result }) => composition(result.taxa, rank));
  const names = leadingNames(shares, CHARTED_TAXA);
  return {
    names,
    samples: results.map(({ sampleId, sampleName }, index) => ({
      sampleId,
      sampleName,
      fractions: names.map((name) => shares[index].find((share) => share.name === name)?.fraction ?? 0),
    })),
  };
}
