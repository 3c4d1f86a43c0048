import { parseFileName } from "../../contract/read_files.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { checkMd5 } from "../files/check_md5.ts";
import { fileLabel } from "../files/file_label.ts";
import { findProject, lockProject } from "../projects/find_project.ts";
import type { Services } from "../services.ts";
import { isMicrobiomeProject } from "./analysis_type.ts";
import { checkInput, withMate } from "./check_input.ts";
import { everSignedOut } from "./ever_signed_out.ts";
import { updateInputStatus } from "./sample_inputs.ts";

/** A larger file is checked in the background, so that its upload does not wait. */
const CHECK_AT_ONCE_BYTES = 64 * 1024 * 1024;

interface InputUpload {
  projectId: number;
  filename: string;
  md5?: string;
}

interface Placement {
  name: string;
  sampleName: string;
  /** The stored file of the same name. */
  earlier?: { id: number; key: string; md5: string };
}

/** Adds a FASTQ or VCF file to the sample that its name points to, creating the sample if it is the first. */
export async function addInput(
  services: Services,
  actor: Actor,
  upload: InputUpload & { path: string },
): Promise<void> {
  const { db, store, jobs } = services;
  const { projectId } = upload;
  const blob = await store.add(upload.path);

  const { fileId, unusedKey } = await store.keepIf([blob], () =>
    db.transaction().execute(async (trx) => {
      checkMd5(upload, blob);
      // Mates arrive at the same time, and must find the same sample.
      await lockProject(trx, actor, projectId);
      const { name, sampleName, earlier } = await checkInputAllowed(trx, actor, { ...upload, md5: blob.md5 });
      if (earlier?.md5 === blob.md5) return { unusedKey: blob.key };
      if (earlier) await trx.deleteFrom("files").where("id", "=", earlier.id).execute();

      const owner = { workspaceId: actor.workspaceId, projectId };
      const known = await trx.selectFrom("samples").select("id").where("projectId", "=", projectId).where(
        "name",
        "=",
        sampleName,
      ).executeTakeFirst();
      const { id: sampleId } = known ??
        await trx.insertInto("samples").values({ ...owner, name: sampleName, status: STATUS.new })
          .returning("id").executeTakeFirstOrThrow();
      const { id: fileId } = await trx.insertInto("files")
        .values({ ...owner, ...blob, sampleId, name, collection: "q", kind: "input" })
        .returning("id").executeTakeFirstOrThrow();
      await updateInputStatus(trx, sampleId);
      await recordEvent(trx, actor, earlier ? "file.replace" : "file.upload", {
        projectId,
        sampleId,
        fileId,
      });
      if (blob.size > CHECK_AT_ONCE_BYTES) await jobs.send(trx, "check_input", { fileId });
      return { fileId, unusedKey: earlier?.key };
    }));

  if (unusedKey) await store.remove([unusedKey]);
  if (fileId && blob.size <= CHECK_AT_ONCE_BYTES) await checkInput(services, fileId);
}

/** Refuses a file that has no place in the project. Asked before the first byte is sent, and again after the last. */
export async function checkInputAllowed(db: Db, actor: Actor, upload: InputUpload): Promise<Placement> {
  const project = await findProject(db, actor, upload.projectId);
  const name = fileLabel(upload.filename, "q");
  const parsed = parseFileName(name);
  if (parsed.kind === "set_aside") throw new Refused("invalid", `${name} was set aside: ${parsed.reason}`);
  if (parsed.kind === "vcf" && await isMicrobiomeProject(db, project.id)) {
    throw new Refused(
      "invalid",
      `${name} holds variants, but ${project.name} is a microbiome project. Upload 16S reads as FASTQ files.`,
    );
  }

  const sampleName = await sampleNameFor(db, project.id, name, parsed.sample);
  const sample = await db.selectFrom("samples").select([
    "id",
    "status",
    everSignedOut("samples.id").as("signed"),
  ])
    .where("projectId", "=", project.id).where("name", "=", sampleName).forUpdate().executeTakeFirst();
  const earlier = sample && await db.selectFrom("files").select(["id", "key", "md5"])
    .where("sampleId", "=", sample.id).where("kind", "=", "input").where("name", "=", name)
    .executeTakeFirst();
  const mayBeRepeat = earlier && (upload.md5 ?? earlier.md5) === earlier.md5;
  if (sample && !mayBeRepeat) {
    const refused = refusal("changeInputs", sample.status, actor.roleLevel, sample.signed);
    if (refused) {
      throw new Refused("conflict", `${name} belongs to sample ${sampleName}. ${refused.message}`);
    }
    // Sending a file again is how a stopped sample is mended. Anywhere else it would overwrite good data.
    if (earlier && !(sample.status === STATUS.wrong && await isAtFault(db, sample.id, earlier.id))) {
      throw new Refused(
        "conflict",
        `This project has another file named ${name}. Nothing was overwritten. To replace it, delete it first.`,
      );
    }
  }
  return { name, sampleName, earlier };
}

/** A stopped sample's VCF, or a file of a lane that cannot be read. */
async function isAtFault(db: Db, sampleId: number, fileId: number): Promise<boolean> {
  const { files, isVcf } = await withMate(db, sampleId, fileId);
  return isVcf || files.some(({ problem }) => problem !== null);
}

/** A sample can be renamed. A file then follows its mates, and never joins files that are named for someone else. */
async function sampleNameFor(db: Db, projectId: number, filename: string, namedFor: string): Promise<string> {
  const inputs = await db.selectFrom("files as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .select(["f.name", "s.name as sampleName"]).where("f.projectId", "=", projectId).where(
      "f.kind",
      "=",
      "input",
    )
    .execute();
  const mate = inputs.find(({ name }) => isNamedFor(name, namedFor));
  const stranger = inputs.find(({ sampleName }) => sampleName === namedFor);
  if (!mate && stranger) {
    throw new Refused(
      "conflict",
      `${filename} is named for sample ${namedFor}, but that sample was made from ${stranger.name}. Rename the file.`,
    );
  }
  return mate?.sampleName ?? namedFor;
}

export function isNamedFor(filename: string, sampleName: string): boolean {
  const parsed = parseFileName(filename);
  return parsed.kind !== "set_aside" && parsed.sample === sampleName;
}
