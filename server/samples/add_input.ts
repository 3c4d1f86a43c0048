import { parseFileName } from "../../contract/read_files.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { checkMd5 } from "../files/check_md5.ts";
import { fileLabel } from "../files/file_label.ts";
import type { Arrived, StoredBlob } from "../files/file_store.ts";
import { lockProject } from "../projects/find_project.ts";
import type { Services } from "../services.ts";
import { addColumns, readColumns, type SharedVcf } from "./add_columns.ts";
import { checkInput } from "./check_input.ts";
import { checkInputAllowed, type InputUpload, type Placement, sampleOf } from "./place_input.ts";
import { updateInputStatus } from "./sample_inputs.ts";

/** A larger file is checked in the background, so that its upload does not wait. */
const CHECK_AT_ONCE_BYTES = 64 * 1024 * 1024;

interface ArrivedInput extends InputUpload {
  /** The sample that it was uploaded to, if not to the project. */
  sampleId?: number;
  prefixColumns?: boolean;
}

interface Added {
  /** Absent if the file was there already. */
  fileId?: number;
  unusedKeys: string[];
}

/**
 * Adds a FASTQ or VCF file to the sample that its name points to, creating the sample if it is the first.
 * A multi-sample VCF goes to a sample for each column.
 */
export async function addInput(
  services: Services,
  actor: Actor,
  upload: ArrivedInput & Arrived,
): Promise<void> {
  const { db, store, jobs } = services;
  const { projectId } = upload;
  const name = fileLabel(upload.filename, "q");
  const blob = upload.blob ?? await store.add(upload.path);
  const blobs = [blob];

  const { fileId, unusedKeys } = await store.keepIf(blobs, async () => {
    checkMd5(upload, blob);
    const found = parseFileName(name).kind === "vcf"
      ? await readColumns({ path: upload.path ?? await store.localPath(blob.key), name })
      : [];
    while (blobs.length < found.length) blobs.push(await store.share(blob));
    const columns = found.map((column, index) => ({ ...column, blob: blobs[index] }));

    return await db.transaction().execute(async (trx) => {
      // Mates arrive at the same time, and must find the same sample.
      await lockProject(trx, actor, projectId);
      const placement = await checkInputAllowed(trx, actor, { ...upload, md5: blob.md5 });
      const added = columns.length > 0
        ? await addToColumns(trx, actor, upload, placement, columns)
        : await addToSample(trx, actor, projectId, placement, blob);
      if (added.fileId && blob.size > CHECK_AT_ONCE_BYTES) {
        await jobs.send(trx, "check_input", { fileId: added.fileId });
      }
      return added;
    });
  });

  await store.remove(unusedKeys);
  if (!fileId || blob.size > CHECK_AT_ONCE_BYTES) return;
  // The file is in its place, so a check that could not be made is put off, and the upload stands.
  await checkInput(services, fileId).catch(() => jobs.send(db, "check_input", { fileId }));
}

async function addToSample(
  trx: Db,
  actor: Actor,
  projectId: number,
  { name, sampleName, earlier, holders }: Placement,
  blob: StoredBlob,
): Promise<Added> {
  if (holders.length > 0) {
    throw new Refused(
      "conflict",
      `The project's ${name} holds several samples, but this one has no header that names several. ` +
        "Nothing was overwritten. Check it with `readout validate`, or rename it.",
    );
  }
  if (earlier?.md5 === blob.md5) return { unusedKeys: [blob.key] };
  if (earlier) await trx.deleteFrom("files").where("id", "=", earlier.id).execute();

  const owner = { workspaceId: actor.workspaceId, projectId };
  const known = await trx.selectFrom("samples").select("id")
    .where("projectId", "=", projectId).where("name", "=", sampleName).executeTakeFirst();
  const { id: sampleId } = known ??
    await trx.insertInto("samples").values({ ...owner, name: sampleName, status: STATUS.new })
      .returning("id").executeTakeFirstOrThrow();
  const { id: fileId } = await trx.insertInto("files")
    .values({ ...owner, ...blob, sampleId, name, collection: "q", kind: "input" })
    .returning("id").executeTakeFirstOrThrow();
  await updateInputStatus(trx, sampleId);
  await recordEvent(trx, actor, earlier ? "file.replace" : "file.upload", { projectId, sampleId, fileId });
  return { fileId, unusedKeys: earlier ? [earlier.key] : [] };
}

async function addToColumns(
  trx: Db,
  actor: Actor,
  { projectId, sampleId, prefixColumns = false }: ArrivedInput,
  { name, earlier, holders }: Placement,
  columns: SharedVcf["columns"],
): Promise<Added> {
  if (sampleId && holders.length === 0) {
    throw new Refused(
      "invalid",
      `${name} holds ${columns.length} samples. Upload it to the project instead.`,
    );
  }
  // A copy whose header could not be read was kept as one sample's, to show why.
  if (earlier) {
    await trx.deleteFrom("files").where("id", "=", earlier.id).execute();
    await updateInputStatus(trx, earlier.sampleId!);
    await recordEvent(trx, actor, "file.delete", {
      projectId,
      sampleId: earlier.sampleId!,
      fileId: earlier.id,
    });
  }
  const vcf = { projectId, name, stem: sampleOf(name)!, prefixed: prefixColumns, columns, holders };
  const { fileId, unusedKeys } = await addColumns(trx, actor, vcf);
  return { fileId, unusedKeys: earlier ? [...unusedKeys, earlier.key] : unusedKeys };
}
