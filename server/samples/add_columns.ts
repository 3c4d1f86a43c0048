import { STATUS } from "../../contract/statuses.ts";
import { type ColumnRole, columnSampleName, columnsFault } from "../../contract/vcf_columns.ts";
import { InputError } from "../../genomics/formats/input_error.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { vcfSamples } from "../../genomics/import/vcf_samples.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import type { StoredBlob } from "../files/file_store.ts";
import type { ColumnHolder } from "./column_holders.ts";
import { nameColumns } from "./name_columns.ts";
import { updateInputStatus } from "./sample_inputs.ts";

export interface VcfColumn {
  column: string;
  role?: ColumnRole;
}

export interface SharedVcf {
  projectId: number;
  name: string;
  stem: string;
  /** The sender asks for the file's name in front of each column's. */
  prefixed: boolean;
  /** Each column with its own link to the stored file. */
  columns: (VcfColumn & { blob: StoredBlob })[];
  /** The samples that are made from a file of this name. */
  holders: ColumnHolder[];
}

/** The columns of a multi-sample VCF. A header that cannot be read gives none: the file's check then says why. */
export async function readColumns(file: InputFile): Promise<VcfColumn[]> {
  const samples = await vcfSamples(file).catch((error) => {
    if (error instanceof InputError) return [];
    throw error;
  });
  if (samples.length < 2) return [];
  const columns = samples.map(({ column, role }) => ({ column: column!, role }));
  const fault = columnsFault(file.name, columns.map(({ column }) => column));
  if (fault) throw new Refused("invalid", fault);
  return columns;
}

/** Gives each column its sample, in a locked project. A column that has one keeps it, whatever its name is now. */
export async function addColumns(
  trx: Db,
  actor: Actor,
  vcf: SharedVcf,
): Promise<{ fileId?: number; unusedKeys: string[] }> {
  const { projectId, name, columns, holders } = vcf;
  const owner = { workspaceId: actor.workspaceId, projectId };
  const sampleIds = await placeColumns(trx, actor, vcf);
  const replaced = holders.filter(({ md5 }) => md5 !== columns[0].blob.md5);
  const unusedKeys = replaced.map(({ key }) => key);
  for (const { fileId, sampleId, column } of replaced) {
    await trx.deleteFrom("files").where("id", "=", fileId).execute();
    if (sampleIds.has(column)) continue;
    await updateInputStatus(trx, sampleId);
    await recordEvent(trx, actor, "file.delete", { projectId, sampleId, fileId });
  }

  let first: number | undefined;
  for (const { column, role, blob } of columns) {
    const holder = holders.find((holder) => holder.column === column);
    if (holder?.md5 === blob.md5) {
      unusedKeys.push(blob.key);
      continue;
    }
    const sampleId = sampleIds.get(column)!;
    const source = { vcfColumn: column, vcfRole: role };
    const { id: fileId } = await trx.insertInto("files")
      .values({ ...owner, ...blob, ...source, sampleId, name, collection: "q", kind: "input" })
      .returning("id").executeTakeFirstOrThrow();
    await updateInputStatus(trx, sampleId);
    await recordEvent(trx, actor, holder ? "file.replace" : "file.upload", { projectId, sampleId, fileId });
    first ??= fileId;
  }
  return { fileId: first, unusedKeys };
}

/** The sample of each column, created if need be. */
async function placeColumns(trx: Db, { workspaceId }: Actor, vcf: SharedVcf): Promise<Map<string, number>> {
  const { projectId, holders, stem } = vcf;
  const columns = vcf.columns.map(({ column }) => column);
  const placed = new Map(
    holders.filter(({ column }) => columns.includes(column)).map((
      { column, sampleId },
    ) => [column, sampleId]),
  );
  const samples = await trx.selectFrom("samples as s").select(({ exists, selectFrom }) => [
    "s.id",
    "s.name",
    exists(selectFrom("files").whereRef("sampleId", "=", "s.id").where("kind", "=", "input"))
      .$castTo<boolean>().as("hasInputs"),
  ]).where("s.projectId", "=", projectId).execute();
  const homeless = columns.filter((column) => !placed.has(column));
  const prefixed = vcf.prefixed ||
    holders.some(({ sampleName, column }) => sampleName === columnSampleName(column, stem));
  for (const [index, name] of nameColumns({ ...vcf, prefixed }, homeless, samples).entries()) {
    const { id } = samples.find((sample) => sample.name === name) ??
      await trx.insertInto("samples").values({ workspaceId, projectId, name, status: STATUS.new })
        .returning("id").executeTakeFirstOrThrow();
    placed.set(homeless[index], id);
  }
  return placed;
}
