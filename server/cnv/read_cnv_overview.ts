import type { CnvAssessment } from "../../contract/cnv.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findSample } from "../samples/find_sample.ts";
import { readCnvAssessment } from "./read_cnv_assessment.ts";
import { readPlottedGenes } from "./read_cnv_plot.ts";

export async function readCnvOverview(
  db: Db,
  actor: Actor,
  sampleId: number,
): Promise<CnvAssessment & { referenceSampleNames: string[]; genes: string[] }> {
  const { projectId } = await findSample(db, actor, sampleId, "readResults");
  const assessment = await readCnvAssessment(db, sampleId);
  const samples = await db.selectFrom("samples").select(["id", "name"]).where("projectId", "=", projectId)
    .execute();
  const names = new Map(samples.map(({ id, name }) => [id, name]));
  return {
    ...assessment,
    referenceSampleNames: assessment.referenceSampleIds.map((id) => names.get(id) ?? "a removed sample"),
    genes: await readPlottedGenes(db, sampleId),
  };
}
