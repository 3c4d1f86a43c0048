import type { Family } from "../../contract/api/families.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { findProject } from "../projects/find_project.ts";
import { publicFamily, readFamily } from "./read_family.ts";

export async function listFamilies(db: Db, actor: Actor, projectId: number): Promise<Family[]> {
  await findProject(db, actor, projectId);
  const probands = await db.selectFrom("families as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .select("s.id").where("s.projectId", "=", projectId).orderBy("s.name").execute();
  const families: Family[] = [];
  for (const { id } of probands) {
    const family = await readFamily(db, id);
    if (family) families.push(publicFamily(family));
  }
  return families;
}
