import type { StoredFile } from "../../contract/api/files.ts";
import type { Collection } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { findProject } from "../projects/find_project.ts";
import { findSample } from "../samples/find_sample.ts";

export async function listFiles(
  db: Db,
  actor: Actor,
  { collection, projectId, sampleId }: { collection: Collection; projectId?: number; sampleId?: number },
): Promise<StoredFile[]> {
  const files = db.selectFrom("files")
    .select([
      "id as fileId",
      "name as filename",
      "md5",
      "size",
      "sampleId",
      "problem",
      "createdAt as created",
    ])
    .where("collection", "=", collection).orderBy("name");
  if (sampleId) return files.where("sampleId", "=", (await findSample(db, actor, sampleId)).id).execute();
  if (projectId) return files.where("projectId", "=", (await findProject(db, actor, projectId)).id).execute();
  throw new Refused("invalid", "Give id_project or id_examination.");
}
