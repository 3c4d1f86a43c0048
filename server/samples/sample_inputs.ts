import type { Selectable } from "kysely";
import { groupFiles } from "../../contract/read_files.ts";
import { ROLE } from "../../contract/roles.ts";
import { refusal } from "../../contract/sample_rules.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";

const COLUMNS = ["id", "name", "key", "size", "md5", "vcfColumn", "vcfRole", "problem"] as const;

export type StoredInput = Pick<Selectable<Tables["files"]>, typeof COLUMNS[number]>;

export type SampleInputs = ReturnType<typeof groupFiles<StoredInput>>["samples"][number] & {
  files: StoredInput[];
};

/** A sample's input files, paired up; nothing if it has none. */
export async function sampleInputs(db: Db, sampleId: number): Promise<SampleInputs | undefined> {
  const files = await db.selectFrom("files").select(COLUMNS)
    .where("sampleId", "=", sampleId).where("kind", "=", "input").orderBy("name").execute();
  const group = groupFiles(files).samples.at(0);
  return group && { ...group, files };
}

/** Sets the status that follows from a sample's files, unless its analysis has started. */
export async function updateInputStatus(trx: Db, sampleId: number): Promise<void> {
  const { status } = await trx.selectFrom("samples").select("status").where("id", "=", sampleId).forUpdate()
    .executeTakeFirstOrThrow();
  if (refusal("changeInputs", status, ROLE.owner)) return;
  await trx.updateTable("samples").set(inputStatus(await sampleInputs(trx, sampleId))).where(
    "id",
    "=",
    sampleId,
  )
    .execute();
}

export function inputStatus(inputs: SampleInputs | undefined): { status: number; problem: string | null } {
  if (!inputs) return { status: STATUS.new, problem: null };
  const faults = [inputs.conflict, ...inputs.files.map((file) => file.problem)].filter(Boolean);
  const missing = inputs.missing.map((name) => `${name} is missing. Upload it to complete the pair.`);
  return {
    status: faults.length > 0 ? STATUS.wrong : missing.length > 0 ? STATUS.missingData : STATUS.uploaded,
    problem: [...faults, ...missing].join("\n") || null,
  };
}
