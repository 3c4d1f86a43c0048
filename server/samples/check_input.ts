import type { Db } from "../db/database.ts";
import { runTask, TaskFailure } from "../jobs/run_task.ts";
import type { Services } from "../services.ts";
import { columnHolders } from "./column_holders.ts";
import { sampleInputs, type StoredInput, updateInputStatus } from "./sample_inputs.ts";

/** Reads a new input file to its end, together with its mate, and records on the sample what is wrong. */
export async function checkInput(
  { db, store }: Services,
  fileId: number,
  signal?: AbortSignal,
): Promise<void> {
  const file = await db.selectFrom("files").select(["sampleId", "projectId", "name", "md5", "vcfColumn"])
    .where("id", "=", fileId).executeTakeFirst();
  if (!file?.sampleId) return;
  const { sampleId } = file;
  const { files, isVcf } = await withMate(db, sampleId, fileId);
  if (files.length === 0) return;

  let problem: string | undefined;
  try {
    const inputs = await Promise.all(files.map((file) => store.localFile(file)));
    await runTask("check_input", { files: inputs, isVcf }, { signal });
  } catch (error) {
    if (!(error instanceof TaskFailure)) throw error;
    problem = error.message;
  }
  if (file.vcfColumn !== null) {
    if (problem) await blameColumns(db, { ...file, projectId: file.projectId! }, problem);
    return;
  }
  const faulty = files.find(({ name }) => problem?.startsWith(name))?.id ?? fileId;

  await db.transaction().execute(async (trx) => {
    await trx.selectFrom("samples").where("id", "=", sampleId).forUpdate().execute();
    // A mate that arrived or left meanwhile has its own check, which knows more.
    const now = await withMate(trx, sampleId, fileId);
    if (now.files.map(({ id }) => id).join() !== files.map(({ id }) => id).join()) return;
    for (const { id } of files) {
      await trx.updateTable("files").set({ problem: id === faulty && problem || null }).where("id", "=", id)
        .execute();
    }
    if (problem || files.some((file) => file.problem)) await updateInputStatus(trx, sampleId);
  });
}

/** A multi-sample VCF is read once for all its samples. */
function blameColumns(
  db: Db,
  file: { projectId: number; name: string; md5: string },
  problem: string,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    for (const { fileId, sampleId, md5 } of await columnHolders(trx, file.projectId, file.name)) {
      if (md5 !== file.md5) continue;
      await trx.updateTable("files").set({ problem }).where("id", "=", fileId).execute();
      await updateInputStatus(trx, sampleId);
    }
  });
}

/** An input file together with the other file of its pair, if that has arrived. */
export async function withMate(
  db: Db,
  sampleId: number,
  fileId: number,
): Promise<{ files: StoredInput[]; isVcf: boolean }> {
  const inputs = await sampleInputs(db, sampleId);
  if (inputs?.vcf?.id === fileId) return { files: [inputs.vcf], isVcf: true };
  const lane = inputs?.lanes.find(({ r1, r2 }) => r1?.id === fileId || r2?.id === fileId);
  return { files: [lane?.r1, lane?.r2].filter((file) => file !== undefined), isVcf: false };
}
