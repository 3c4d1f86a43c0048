import type { Actor } from "../accounts/actor.ts";
import { Refused } from "../errors.ts";
import { findSample } from "../samples/find_sample.ts";
import type { Services } from "../services.ts";

export async function readRunLog(
  { db, store }: Services,
  actor: Actor,
  sampleId: number,
): Promise<{ filename: string; body: ReadableStream }> {
  const sample = await findSample(db, actor, sampleId);
  const log = await db.selectFrom("files").select(["name", "key"])
    .where("sampleId", "=", sample.id).where("kind", "=", "log").orderBy("id", "desc").executeTakeFirst();
  if (!log) throw new Refused("not_found", `No run of sample ${sample.name} has left a log.`);
  return { filename: log.name, body: await store.read(log.key) };
}
