import type { FileFields } from "../../contract/api/files.ts";
import type { FilePlace } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { readPlace } from "./file_place.ts";
import { type FileRow, filesIn, isSameInput } from "./list_files.ts";

/**
 * The one file that fits all the fields given, and the place that it was asked for in.
 * With `anyCopy`, any of a multi-sample VCF's rows will do.
 */
export async function findFile(
  db: Db,
  actor: Actor,
  fields: FileFields,
  { anyCopy = false } = {},
): Promise<{ file: FileRow; place: FilePlace }> {
  const { fileId, filename } = fields;
  const md5 = fields.myMd5 ?? fields.myhash;
  const wanted = fileId || filename || md5;
  if (!wanted) throw new Refused("invalid", "Give the file's _id, filename or my_md5.");

  const place = await placeOf(db, actor, fields);
  const [file, ...others] = (await filesIn(db, actor, place)).filter((file) =>
    (!fileId || file.fileId === fileId) && (!filename || file.filename === filename) &&
    (!md5 || file.md5 === md5)
  );
  if (!file) throw notFound("file", wanted);
  if (others.some((other) => !anyCopy || !isSameInput(file, other))) {
    const ids = [file, ...others].map((one) => `${one.fileId} (${one.filename})`).join(", ");
    throw new Refused("conflict", `More than one file fits. Give the _id of one: ${ids}.`);
  }
  return { file, place };
}

async function placeOf(db: Db, { workspaceId }: Actor, fields: FileFields): Promise<FilePlace> {
  if (!fields.fileId) return readPlace(fields);
  const row = await db.selectFrom("files").select([
    "collection",
    "projectId",
    "sampleId",
    "externalExaminationId",
  ])
    .where("id", "=", fields.fileId).where("workspaceId", "=", workspaceId).executeTakeFirst();
  if (!row) throw notFound("file", fields.fileId);
  const { projectId, sampleId, externalExaminationId, myId, myid } = fields;
  if (projectId || sampleId || externalExaminationId || myId || myid) {
    return readPlace(fields, row.collection);
  }
  return readPlace({
    ...fields,
    projectId: row.projectId ?? undefined,
    sampleId: row.sampleId ?? undefined,
    externalExaminationId: row.externalExaminationId ?? undefined,
    collection: fields.collection ?? fields.mycol ?? row.collection,
  });
}
