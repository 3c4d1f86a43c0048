import { sql } from "kysely";
import { lstat, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { InstalledReference } from "../../contract/api/provider.ts";
import { counted } from "../../contract/format.ts";
import { isFolderLocked } from "../../genomics/reference/lock_folder.ts";
import type { Session } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { describeReference, listReferences } from "../references/describe_reference.ts";
import type { Services } from "../services.ts";

export async function listInstalledReferences({ db, references }: Services): Promise<InstalledReference[]> {
  return await Promise.all((await listReferences(references)).references.map(async (summary) => ({
    ...summary,
    bytes: await folderBytes(references.folder(summary.name)),
    workflows: await workflowsOn(db, summary.name),
  })));
}

export async function removeReference(
  { db, references }: Services,
  { userId }: Session,
  name: string,
): Promise<void> {
  if (!(await references.names()).includes(name)) {
    throw new Refused("not_found", `There is no reference named ${name}.`);
  }
  const folder = references.folder(name);
  if (await isFolderLocked(folder)) {
    throw new Refused("conflict", `${name} is being built. Remove it once that has ended.`);
  }
  const { version } = (await describeReference(references, name)).summary;
  // The library passes over a name with a dot in front, so the reference goes at once and whole.
  const discarded = references.folder(`.removed-${crypto.randomUUID()}`);
  await db.transaction().execute(async (trx) => {
    await sql`lock table workflows in share row exclusive mode`.execute(trx);
    const { length } = await workflowsOn(trx, name);
    if (length > 0) throw new Refused("conflict", `${name} is used by ${counted(length, "workflow")}.`);
    const ids: Record<string, number> = version
      ? { referenceVersion: parseInt(version.slice(0, 8), 16) }
      : {};
    await recordEvent(trx, { userId }, "provider.remove_reference", ids);
    await Deno.rename(folder, discarded);
  });
  await rm(discarded, { recursive: true });
}

function workflowsOn(db: Db, reference: string): Promise<InstalledReference["workflows"]> {
  return db.selectFrom("workflows as f").innerJoin("workspaces as w", "w.id", "f.workspaceId")
    .select(["f.id as workflowId", "f.name as workflowName", "w.name as workspace"])
    .where("f.reference", "=", reference).orderBy("f.id").execute();
}

/** Versions share unchanged files as hard links. A running build may remove a file between listing and asking. */
async function folderBytes(folder: string): Promise<number> {
  const sizes = new Map<number, number>();
  for (const path of await readdir(folder, { recursive: true }).catch(() => [])) {
    const entry = await lstat(join(folder, path)).catch(() => undefined);
    if (entry?.isFile()) sizes.set(entry.ino, entry.size);
  }
  return sizes.values().reduce((sum, size) => sum + size, 0);
}
