import type { Db } from "../../db/database.ts";
import { RunningDigest } from "../../files/digest.ts";
import type { FileStore } from "../../files/file_store.ts";
import { type NamedKey, namedKeys, whichAreNamed } from "../../files/named_keys.ts";
import { MissingFile } from "../../files/storage_error.ts";
import { ok, problem, type Verdict } from "./finding.ts";

const KEYS_SHOWN = 20;

/** Holds the store to what the database says of it. It names files by key: their labels can name a patient. */
export async function* checkStore(db: Db, store: FileStore, checksums: boolean): AsyncGenerator<Verdict> {
  await store.check();
  const named = await namedKeys(db);
  const sizes = new Map<string, number>();
  for await (const { key, size } of store.list()) sizes.set(key, size);

  const faulty = { missing: [] as string[], "of the wrong size": [] as string[], changed: [] as string[] };
  for (const file of named) {
    if (!sizes.has(file.key)) faulty.missing.push(file.key);
    else if (file.size !== null && file.size !== sizes.get(file.key)) {
      faulty["of the wrong size"].push(file.key);
    } else if (checksums && await hasChanged(store, file)) faulty.changed.push(file.key);
  }
  let isSound = true;
  for (const [fault, suspects] of Object.entries(faulty)) {
    // A user may have deleted one meanwhile.
    const keys = await whichAreNamed(db, suspects);
    if (keys.length === 0) continue;
    isSound = false;
    const shown = keys.slice(0, KEYS_SHOWN).join(", ") + (keys.length > KEYS_SHOWN ? ", and more" : "");
    yield problem(
      `Stored files that are ${fault}: ${keys.length} of ${named.length} (${shown}).`,
      `Check that the store (${store.description}) is the server's. A backup has each file as files/KEY.`,
    );
  }
  if (!isSound) return;
  yield ok(
    `${store.description}: all ${named.length} files are there${
      checksums ? ", and every known MD5 is right" : ""
    }.`,
  );
}

async function hasChanged(store: FileStore, { key, md5 }: NamedKey): Promise<boolean> {
  if (md5 === null) return false;
  try {
    return (await new RunningDigest().end(await store.read(key))).md5 !== md5;
  } catch (error) {
    if (error instanceof MissingFile) return true;
    throw error;
  }
}
