import { sql } from "kysely";
import type { FilePlace } from "../../contract/collections.ts";
import type { Services } from "../services.ts";
import { describeUpload } from "./tus_headers.ts";

/** Since its last byte. */
export const ABANDONED_AFTER_SECONDS = 7 * 24 * 3600;

/** Frees the bytes of resumable uploads that have nowhere to go any more. */
export async function dropUnfinishedUploads(
  { db, store }: Services,
  isStranded: (place: FilePlace, filename: string) => boolean,
): Promise<void> {
  for (const upload of await db.selectFrom("uploads").select(["key", "metadata", "size"]).execute()) {
    const { place, filename } = describeUpload(upload);
    if (!isStranded(place, filename)) continue;
    await db.deleteFrom("uploads").where("key", "=", upload.key).execute();
    await store.remove([upload.key]);
  }
}

/** Their bytes go when the store is next tidied. */
export async function dropAbandonedUploads({ db }: Services): Promise<void> {
  await db.deleteFrom("uploads")
    .where("touchedAt", "<", sql<string>`now() - make_interval(secs => ${ABANDONED_AFTER_SECONDS})`)
    .execute();
}
