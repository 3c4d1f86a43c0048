import { COLLECTIONS, type FilePlace, overLimit } from "../../contract/collections.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { Refused } from "../errors.ts";
import { hasMetadata } from "../microbiome/access.ts";
import { addInput } from "../samples/add_input.ts";
import { findSample } from "../samples/find_sample.ts";
import { checkInputAllowed } from "../samples/place_input.ts";
import type { Services } from "../services.ts";
import { fileLabel } from "./file_label.ts";
import { findPlace, placeIds } from "./file_place.ts";
import type { Arrived } from "./file_store.ts";
import { checkMd5 } from "./check_md5.ts";

export interface Upload {
  place: FilePlace;
  filename: string;
  size: number;
  /** What the sender says that it is. */
  md5?: string;
  prefixColumns?: boolean;
}

/** Refuses a file that its place does not take. Every route asks as early as it can, to spare the sending. */
export async function checkUpload(
  { db, settings }: Services,
  actor: Actor,
  upload: Upload,
): Promise<FilePlace> {
  const place = await findPlace(db, actor, upload.place);
  const { collection, projectId, sampleId } = place;
  const { writable, label } = COLLECTIONS[collection];
  if (!writable) throw new Refused("invalid", `Nothing can be uploaded to ${label}: analyses make them.`);
  if (collection === "gf_r" && !hasMetadata(settings.site, actor)) {
    throw new Refused("forbidden", "This workspace does not keep microbiome metadata.");
  }
  const name = fileLabel(upload.filename, collection);
  const over = overLimit(name, upload.size, collection);
  if (over) throw new Refused("too_large", over);

  if (collection !== "q") {
    await hasAttachment(db, place, name, upload.md5);
    return place;
  }
  // An input goes to the sample that its name points to, which must then be the one that the user chose.
  const { sampleName, holders } = await checkInputAllowed(db, actor, { ...upload, projectId: projectId! });
  const chosen = sampleId && (await findSample(db, actor, sampleId)).name;
  if (chosen && chosen !== sampleName && !holders.some((holder) => holder.sampleId === sampleId)) {
    throw new Refused(
      "invalid",
      `By its name, ${name} belongs to sample ${sampleName}, not to ${chosen}. Upload it to the project instead.`,
    );
  }
  return place;
}

/** Takes a file that has arrived whole into its place. The same file twice is one file. */
export async function addUpload(
  services: Services,
  actor: Actor,
  upload: Upload & Arrived,
): Promise<void> {
  const { db, store } = services;
  const place = await checkUpload(services, actor, upload);
  if (place.collection === "q") {
    return await addInput(services, actor, {
      ...upload,
      projectId: place.projectId!,
      sampleId: place.sampleId,
    });
  }

  const name = fileLabel(upload.filename, place.collection);
  const blob = upload.blob ?? await store.add(upload.path);
  const known = await store.keepIf([blob], () =>
    db.transaction().execute(async (trx) => {
      checkMd5(upload, blob);
      await findPlace(trx, actor, place, { lock: true });
      if (await hasAttachment(trx, place, name, blob.md5)) return true;
      const { id: fileId } = await trx.insertInto("files")
        .values({ ...place, ...blob, workspaceId: actor.workspaceId, name, kind: "attachment" })
        .returning("id").executeTakeFirstOrThrow();
      await recordEvent(trx, actor, "file.upload", { ...placeIds(place), fileId });
      return false;
    }));
  if (known) await store.remove([blob.key]);
}

/** Whether the place has a file of this name. Another file under the name is refused, never overwritten. */
async function hasAttachment(db: Db, place: FilePlace, name: string, md5?: string): Promise<boolean> {
  const { collection, projectId, sampleId, externalExaminationId } = place;
  const earlier = await db.selectFrom("files").select("md5")
    .where((eb) =>
      eb.and(externalExaminationId ? { externalExaminationId } : { projectId, sampleId: sampleId ?? null })
    )
    .where("collection", "=", collection).where("name", "=", name).executeTakeFirst();
  if (earlier && md5 && earlier.md5 !== md5) {
    throw new Refused(
      "conflict",
      `There is another file named ${name}. Nothing was overwritten. Delete or rename one.`,
    );
  }
  return earlier !== undefined;
}
