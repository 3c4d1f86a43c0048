import { sql } from "kysely";
import type { Contents } from "../../contract/api/samples.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findProject } from "../projects/find_project.ts";
import { findSample } from "./find_sample.ts";

/** What would go with a project or with a sample, for the question that comes before removing it. */
export async function readContents(
  db: Db,
  actor: Actor,
  of: { projectId: number } | { sampleId: number },
): Promise<Contents> {
  const isSample = "sampleId" in of;
  const { id } = await (isSample ? findSample(db, actor, of.sampleId) : findProject(db, actor, of.projectId));
  const samples = await db.selectFrom("samples as s").leftJoin("callSets as c", "c.id", "s.callSetId")
    .leftJoin("microbiomeResults as m", "m.sampleId", "s.id")
    .select([
      "s.name",
      "s.status",
      "s.callSetId",
      "m.analysisId",
      sql<number | null>`(c.account ->> 'calls')::integer`.as("calls"),
    ])
    .where(isSample ? "s.id" : "s.projectId", "=", id).orderBy("s.id").execute();
  const files = await db.selectFrom("files").select(["size", "name", "vcfColumn"]).where(
    isSample ? "sampleId" : "projectId",
    "=",
    id,
  ).execute();
  // The samples of a multi-sample VCF share one stored file.
  const stored = [
    ...new Map(files.map((file, index) => [file.vcfColumn === null ? index : file.name, file])).values(),
  ];
  return {
    sampleCount: samples.length,
    analysedSamples: samples.filter(({ callSetId, analysisId }) => callSetId ?? analysisId).map(({ name }) =>
      name
    ),
    passedCount: samples.filter(({ status, callSetId }) => callSetId && status >= STATUS.passed).length,
    callCount: samples.reduce((sum, { calls }) => sum + (calls ?? 0), 0),
    fileCount: stored.length,
    bytes: stored.reduce((sum, { size }) => sum + size, 0),
  };
}
