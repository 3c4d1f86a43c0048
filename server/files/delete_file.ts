import type { FileFields } from "../../contract/api/files.ts";
import type { FilePlace } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { JobQueue } from "../jobs/job_queue.ts";
import { lockSample } from "../samples/find_sample.ts";
import { updateInputStatus } from "../samples/sample_inputs.ts";
import type { Services } from "../services.ts";
import { findPlace, placeIds } from "./file_place.ts";
import { findFile } from "./find_file.ts";
import { deleteAndPurge } from "./purge.ts";

/** Deletes an uploaded file, and returns the place that it was asked for in. */
export async function deleteFile(services: Services, actor: Actor, fields: FileFields): Promise<FilePlace> {
  const { place, file: { fileId, sampleId } } = await findFile(services.db, actor, fields);
  await deleteAndPurge(services, async (trx) => {
    await findPlace(trx, actor, place, { lock: true });
    if (sampleId) await lockSample(trx, actor, sampleId);
    const { file } = await findFile(trx, actor, { ...place, fileId });
    if (file.kept) throw new Refused("conflict", `${file.filename} can not be deleted. ${file.kept}`);
    await trx.deleteFrom("files").where("id", "=", fileId).execute();
    if (file.kind === "input") await reviseSample(trx, services.jobs, sampleId!);
    await recordEvent(trx, actor, "file.delete", {
      ...placeIds({ ...place, sampleId: sampleId ?? undefined }),
      fileId,
    });
    return { keys: [file.key] };
  });
  return place;
}

async function reviseSample(trx: Db, jobs: JobQueue, sampleId: number): Promise<void> {
  await updateInputStatus(trx, sampleId);
  // A file may have been blamed for not matching the one that has now gone.
  const blamed = await trx.selectFrom("files").select("id as fileId")
    .where("sampleId", "=", sampleId).where("problem", "is not", null).execute();
  for (const job of blamed) await jobs.send(trx, "check_input", job);
}
