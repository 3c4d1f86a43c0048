import type { StoredFile } from "../../contract/api/files.ts";
import { type Collection, COLLECTIONS, type FilePlace } from "../../contract/collections.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { FileKind } from "../db/tables/projects.ts";
import { everSignedOut } from "../samples/ever_signed_out.ts";
import { findPlace } from "./file_place.ts";

/** The kinds that outlast an analysis's results. */
export const NOT_RESULTS: FileKind[] = ["input", "attachment", "log"];

export type FileRow = StoredFile & { key: string; kind: FileKind };

export async function listFiles(db: Db, actor: Actor, place: FilePlace): Promise<StoredFile[]> {
  return (await filesIn(db, actor, place)).map(({ key: _key, kind: _kind, ...file }) => file);
}

/** The files of a place, by name. A sample's results are among them only while they may be read. */
export async function filesIn(db: Db, actor: Actor, place: FilePlace): Promise<FileRow[]> {
  const { collection, projectId, sampleId, externalExaminationId } = await findPlace(db, actor, place);
  const rows = await db.selectFrom("files as f").leftJoin("samples as s", "s.id", "f.sampleId")
    .select(["f.id as fileId", "f.name", "f.md5", "f.size", "f.problem", "f.createdAt as created"])
    .select([
      "f.key",
      "f.kind",
      "f.sampleId",
      "s.name as sampleName",
      "s.status",
      everSignedOut("s.id").as("signed"),
    ])
    .where("f.collection", "=", collection)
    .where(({ eb }) =>
      externalExaminationId
        ? eb("f.externalExaminationId", "=", externalExaminationId)
        : sampleId
        ? eb("f.sampleId", "=", sampleId)
        : eb("f.projectId", "=", projectId!)
    )
    .orderBy("f.name").orderBy("f.id").execute();
  return rows
    .filter(({ kind, status }) =>
      status === null || NOT_RESULTS.includes(kind) || !refusal("readResults", status, actor.roleLevel)
    )
    .map(({ status, signed, ...file }) => ({
      ...file,
      filename: file.name,
      kept: whyKept(collection, file.kind, status, signed) ?? null,
    }));
}

/** A multi-sample VCF is listed once for each of its samples. */
export function isSameInput(a: FileRow, b: FileRow): boolean {
  return a.kind === "input" && b.kind === "input" && a.name === b.name && a.md5 === b.md5;
}

function whyKept(
  collection: Collection,
  kind: FileKind,
  status: number | null,
  signed: boolean,
): string | undefined {
  if (kind === "input") return refusal("changeInputs", status!, ROLE.owner, signed)?.message;
  if (kind === "attachment" && COLLECTIONS[collection].writable) return undefined;
  return "An analysis made this file. It goes only with the sample's results.";
}
