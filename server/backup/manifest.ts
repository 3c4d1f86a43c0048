import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { refuseNewer } from "../db/migrate.ts";
import { NewerData } from "../operations/version.ts";

export const BACKUP_FORMAT = 1;

/** In a backup's folder. */
export const MANIFEST = "manifest.json";
export const CONTENTS = "contents.jsonl";
export const JOBS = "database/jobs.json";
export const FILES = "files/";
export const REFERENCES = "references/";

/** What a backup's folder is called until it is whole. */
export const UNFINISHED = ".unfinished";

export function tablePath(table: string): string {
  return `database/${table}.copy.gz`;
}

const Count = z.number().int().min(0);

/** A line of the contents: one file of the backup. */
export const Entry = z.object({
  path: z.string().refine((path) => path.split("/").every((part) => part !== "" && !part.startsWith("."))),
  size: Count,
  sha256: z.string(),
  md5: z.string(),
});
export type Entry = z.infer<typeof Entry>;

const Manifest = z.object({
  format: z.literal(BACKUP_FORMAT),
  id: z.uuid(),
  /** The release that made the backup. */
  version: z.string(),
  /** The moment that it shows. */
  takenAt: z.string(),
  migrations: z.array(z.string()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: Count })),
  /** The last value that each gave out. */
  sequences: z.record(z.string(), z.string()),
  audit: z.object({ checked: Count, head: z.string().nullable(), problem: z.string().nullable() }),
  files: Count,
  /** Keys that the installation named, but had lost or damaged. */
  lostFiles: z.array(z.string()),
  references: z.array(z.string()),
  referencesLeftOut: z.array(z.string()),
  bytes: Count,
  contentsSha256: z.string(),
});
export type Manifest = z.infer<typeof Manifest>;

function checksumOf(fields: object): string {
  return createHash("sha256").update(JSON.stringify(fields)).digest("hex");
}

export function manifestText(manifest: Manifest): string {
  return `${JSON.stringify({ ...manifest, checksum: checksumOf(manifest) }, null, 2)}\n`;
}

export async function readManifest(folder: string): Promise<Manifest> {
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  if (folder.endsWith(UNFINISHED)) {
    throw new Error(`${folder} is a backup that has not finished. Use another.`);
  }
  if (!existsSync(join(folder, MANIFEST))) {
    throw new Error(`${folder} is not a whole backup: it has no ${MANIFEST}. Give the folder of one backup.`);
  }
  const damaged = (how: string): Error =>
    new Error(`The backup in ${folder} is damaged: ${MANIFEST} ${how}.`);
  const { checksum, ...fields } = parseObject(await Deno.readTextFile(join(folder, MANIFEST)));
  if (typeof fields.format !== "number" || typeof fields.version !== "string") {
    throw damaged("cannot be read");
  }
  if (fields.format > BACKUP_FORMAT) throw new NewerData("This backup", fields.version);
  const parsed = Manifest.safeParse(fields);
  if (checksum !== checksumOf(fields)) throw damaged("has been changed");
  if (!parsed.success) refuseNewer("This backup", { version: fields.version, migrations: [] });
  if (!parsed.success) throw damaged("cannot be read");
  refuseNewer("This backup", parsed.data);
  return parsed.data;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
