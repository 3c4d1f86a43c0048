import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { deleteAndPurge } from "../files/purge.ts";
import { dropUnfinishedUploads } from "../files/unfinished_uploads.ts";
import { PROJECT_COHORT } from "../frequencies/cohort.ts";
import { uncountSample } from "../frequencies/count_samples.ts";
import { deleteSamples } from "../samples/delete_samples.ts";
import type { Services } from "../services.ts";
import { lockProjectSamples } from "./lock_project_samples.ts";

/** Removes a project with its samples, files, calls and unfinished uploads: all of it, or nothing. */
export async function removeProject(
  services: Services,
  actor: Actor,
  projectId: number,
  withResults = false,
): Promise<void> {
  const { db } = services;
  const action = withResults ? "removeWithResults" : "remove";
  const lock = async (trx: Db): Promise<number[]> =>
    (await lockProjectSamples(trx, actor, projectId, action, "Project can not be removed.")).map(({ id }) =>
      id
    );

  // Taking counts back is the slow part, so it goes sample by sample. Should the project stay, they come back by themselves.
  for (const sampleId of await db.transaction().execute(lock)) {
    await db.transaction().execute((trx) => uncountSample(trx, sampleId));
  }

  const { sampleIds } = await deleteAndPurge(services, async (trx) => {
    const sampleIds = await lock(trx);
    const { keys, callSetIds } = await deleteSamples(trx, sampleIds);
    const own = await trx.selectFrom("files").select("key").where("projectId", "=", projectId).execute();
    await trx.deleteFrom("carrierCounts").where("kind", "=", PROJECT_COHORT).where("ownerId", "=", projectId)
      .execute();
    await trx.deleteFrom("projects").where("id", "=", projectId).execute();
    await recordEvent(trx, actor, "project.remove", { projectId, sampleIds });
    return { keys: [...keys, ...own.map(({ key }) => key)], callSetIds, sampleIds };
  });
  await dropUnfinishedUploads(
    services,
    (place) => place.projectId === projectId || sampleIds.includes(place.sampleId!),
  );
}
