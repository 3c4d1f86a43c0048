import type { Actor } from "../accounts/actor.ts";
import { jsonb } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import type { Services } from "../services.ts";
import { addUpload, checkUpload } from "./add_upload.ts";
import { RunningDigest } from "./digest.ts";
import { newKey } from "./key_ledger.ts";
import { MissingFile } from "./storage_error.ts";
import { describeUpload, lateMd5, TusRefusal } from "./tus_headers.ts";
import { bodyChunks } from "./upload_body.ts";
import { UploadTurn } from "./upload_turn.ts";

const MOST_DIGESTS = 1000;

export interface UploadState {
  size: number;
  received: number;
  /** Only while it is unfinished. */
  metadata?: string;
}

/** Uploads whose state is in the database and whose bytes are in the store, so that any server can go on with one. */
export class ResumableUploads {
  /** Of the first bytes of each upload, as far as they came through this server. The rest are read back at the end. */
  readonly #digests = new Map<string, RunningDigest>();

  constructor(private readonly services: Services) {}

  async begin(actor: Actor, upload: { metadata: string; size: number }): Promise<string> {
    const { db, store } = this.services;
    await checkUpload(this.services, actor, describeUpload(upload));
    await store.check(upload.size);
    const key = await newKey(db);
    await db.insertInto("uploads")
      .values({ ...upload, key, workspaceId: actor.workspaceId, progress: jsonb({ received: 0 }) }).execute();
    return key;
  }

  /**
   * Adds a part, if one is given, and tells how far the upload is. Any request that finds all bytes present finishes
   * it, so a crash after the last byte loses nothing.
   */
  async advance(
    actor: Actor,
    key: string,
    part?: { offset: number; request: Request },
  ): Promise<UploadState> {
    await using turn = await UploadTurn.take(this.services.db, actor.workspaceId, key);
    const size = turn?.size ?? await this.#recordedSize(actor, key);
    if (size === undefined) throw notFound("upload", key);
    const received = turn?.progress.received ?? size;
    if (part && part.offset !== received) {
      throw new TusRefusal(409, `The upload has ${received} bytes, so it cannot go on from ${part.offset}.`);
    }
    if (!turn) return { size, received };

    try {
      if (part && received < size) await this.#append(turn, part.request);
      if (turn.progress.received < size) {
        return { size, received: turn.progress.received, metadata: turn.metadata };
      }
      await this.#finish(actor, turn);
    } catch (error) {
      // After any other failure the bytes stay, and the client's next request goes on.
      if (!(error instanceof Refused || (error instanceof MissingFile && error.key === key))) throw error;
      await this.#end(turn);
      if (error instanceof Refused) throw error;
      throw new Refused(
        "not_found",
        "The store no longer has the start of this upload. Send the file again.",
      );
    }
    await this.#end(turn);
    return { size, received: size };
  }

  async giveUp(actor: Actor, key: string): Promise<void> {
    await using turn = await UploadTurn.take(this.services.db, actor.workspaceId, key);
    if (!turn) throw notFound("upload", key);
    await this.#end(turn);
  }

  /** A sender that missed the last answer learns that the file is there, and need not send it again. */
  async #recordedSize({ workspaceId }: Actor, key: string): Promise<number | undefined> {
    const file = await this.services.db.selectFrom("files").select("size")
      .where((eb) => eb.and({ key, workspaceId })).executeTakeFirst();
    return file?.size;
  }

  async #append(turn: UploadTurn, request: Request): Promise<void> {
    const { key, size, progress: { received } } = turn;
    const md5 = lateMd5(request.headers);
    if (md5) await turn.save({ md5 });
    const chunks = bodyChunks(request, size - received, turn.wanted);
    const digest = this.#digestSoFar(key);
    await this.services.store.backend.append(turn, digest.size === received ? digest.watch(chunks) : chunks);
    this.#digests.set(key, digest);
    if (this.#digests.size > MOST_DIGESTS) this.#digests.delete(this.#digests.keys().next().value!);
  }

  /** A copy, so that bytes that fail to be stored are not counted. */
  #digestSoFar(key: string): RunningDigest {
    return this.#digests.get(key)?.copy() ?? new RunningDigest();
  }

  async #finish(actor: Actor, turn: UploadTurn): Promise<void> {
    const { store } = this.services;
    const { key, size } = turn;
    if (await this.#recordedSize(actor, key) !== undefined) return;
    await store.backend.seal(turn);
    const digest = this.#digestSoFar(key);
    const rest = digest.size < size ? await store.read(key, { start: digest.size, end: size }) : [];
    const upload = describeUpload(turn);
    await addUpload(this.services, actor, {
      ...upload,
      md5: upload.md5 ?? turn.progress.md5,
      blob: { key, ...await digest.end(rest) },
    });
  }

  /** The bytes stay if a file's row names them by now. */
  async #end(turn: UploadTurn): Promise<void> {
    await turn.delete();
    this.#digests.delete(turn.key);
    await this.services.store.remove([turn.key]);
  }
}
