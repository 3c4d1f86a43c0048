import type { PlaceFields } from "../../contract/api/files.ts";
import { type Collection, EXTERNAL_COLLECTION, type FilePlace } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { findExternalExamination } from "../external_examinations/find_external_examination.ts";
import { findProject, lockProject } from "../projects/find_project.ts";
import { findSample } from "../samples/find_sample.ts";

/** Brings the API's spellings of a place to one. */
export function readPlace(fields: PlaceFields, fallback?: Collection): FilePlace {
  const collection = fields.collection ?? fields.mycol ??
    (fields.externalExaminationId ? EXTERNAL_COLLECTION : fallback);
  if (!collection) throw new Refused("invalid", "collection is missing.");
  const own = fields.myId || fields.myid;
  if (collection === EXTERNAL_COLLECTION) {
    const externalExaminationId = fields.externalExaminationId || own;
    if (!externalExaminationId) throw new Refused("invalid", "Give my_id, the external examination's id.");
    return { collection, externalExaminationId };
  }
  const [projectId, sampleId] = [fields.projectId || undefined, fields.sampleId || own || undefined];
  if (!projectId && !sampleId) throw new Refused("invalid", "Give id_project or id_examination.");
  return { collection, projectId, sampleId };
}

/**
 * Holds a place to the actor's workspace, and fills in a sample's project.
 * With `lock`, nobody else adds to the place or removes it until the transaction ends.
 */
export async function findPlace(
  db: Db,
  actor: Actor,
  place: FilePlace,
  { lock = false } = {},
): Promise<FilePlace> {
  const { externalExaminationId, sampleId } = place;
  if (externalExaminationId) {
    await findExternalExamination(db, actor, externalExaminationId, { lock });
    return place;
  }
  const projectId = place.projectId ?? (await findSample(db, actor, sampleId!)).projectId;
  await (lock ? lockProject : findProject)(db, actor, projectId);
  if (sampleId && (await findSample(db, actor, sampleId)).projectId !== projectId) {
    throw notFound("sample", `${sampleId} of project ${projectId}`);
  }
  return { ...place, projectId };
}

/** The ids of a place, for an audit event. */
export function placeIds({ projectId, sampleId, externalExaminationId }: FilePlace): Record<string, number> {
  const ids = Object.entries({ projectId, sampleId, externalExaminationId });
  return Object.fromEntries(ids.filter((entry): entry is [string, number] => entry[1] !== undefined));
}
