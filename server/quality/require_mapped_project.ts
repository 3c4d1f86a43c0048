import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { isMicrobiomeProject } from "../samples/analysis_type.ts";

/** For a project already found in the actor's workspace. */
export async function requireMappedProject(db: Db, projectId: number): Promise<void> {
  if (await isMicrobiomeProject(db, projectId)) {
    throw new Refused(
      "conflict",
      "A microbiome project has no mapping QC. See its Statistics or its Global report.",
    );
  }
}
