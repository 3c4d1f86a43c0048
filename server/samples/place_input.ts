import { parseFileName } from "../../contract/read_files.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { fileLabel } from "../files/file_label.ts";
import { findProject } from "../projects/find_project.ts";
import { isMicrobiomeProject } from "./analysis_type.ts";
import { withMate } from "./check_input.ts";
import { checkReplacement, type ColumnHolder, columnHolders } from "./column_holders.ts";
import { everSignedOut } from "./ever_signed_out.ts";

export interface InputUpload {
  projectId: number;
  filename: string;
  md5?: string;
}

export interface Placement {
  name: string;
  /** The sample that the name points to. The columns of a multi-sample VCF go to samples of their own. */
  sampleName: string;
  /** The stored file of the same name, if it is one sample's. */
  earlier?: { id: number; key: string; md5: string; sampleId: number | null };
  /** The samples of a stored multi-sample VCF of the same name. */
  holders: ColumnHolder[];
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

  const holders = await columnHolders(db, project.id, name);
  if (holders.length > 0) {
    checkReplacement(actor, holders, name, upload.md5);
    return { name, sampleName: parsed.sample, holders };
  }

  const sampleName = await sampleNameFor(db, project.id, name, parsed.sample);
  const sample = await db.selectFrom("samples").select([
    "id",
    "status",
    everSignedOut("samples.id").as("signed"),
  ])
    .where("projectId", "=", project.id).where("name", "=", sampleName).forUpdate().executeTakeFirst();
  const earlier = sample && await db.selectFrom("files").select(["id", "key", "md5", "sampleId"])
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
  return { name, sampleName, earlier, holders };
}

/** A stopped sample's VCF, or a file of a lane that cannot be read. */
async function isAtFault(db: Db, sampleId: number, fileId: number): Promise<boolean> {
  const { files, isVcf } = await withMate(db, sampleId, fileId);
  return isVcf || files.some(({ problem }) => problem !== null);
}

/** A sample can be renamed. A file then follows its mates, and never joins files that are named for someone else. */
async function sampleNameFor(db: Db, projectId: number, filename: string, namedFor: string): Promise<string> {
  const inputs = await db.selectFrom("files as f").innerJoin("samples as s", "s.id", "f.sampleId")
    .select(["f.name", "f.vcfColumn", "s.name as sampleName"]).where("f.projectId", "=", projectId).where(
      "f.kind",
      "=",
      "input",
    )
    .execute();
  const mate = inputs.find(({ name, vcfColumn }) => vcfColumn === null && sampleOf(name) === namedFor);
  const stranger = inputs.find(({ sampleName }) => sampleName === namedFor);
  if (!mate && stranger) {
    throw new Refused(
      "conflict",
      `${filename} is named for sample ${namedFor}, but that sample was made from ${stranger.name}. Rename the file.`,
    );
  }
  return mate?.sampleName ?? namedFor;
}

/** The sample that a file is named for. */
export function sampleOf(filename: string): string | undefined {
  const parsed = parseFileName(filename);
  return parsed.kind === "set_aside" ? undefined : parsed.sample;
}
