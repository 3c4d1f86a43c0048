import { sql } from "kysely";
import { setTimeout as sleep } from "node:timers/promises";
import { type Db, jsonb } from "../db/database.ts";
import type { PartialFile, Progress } from "./store_backend.ts";
import { TusRefusal } from "./tus_headers.ts";

/** A killed server's upload can go on through another after this long. */
const TURN_END = sql<string>`now() + interval '10 seconds'`;
const RENEW_EVERY_MS = 1000;
const ASK_EVERY_MS = 200;
/** The request that has the turn may be reading a large file back. */
const WAIT_MS = 10 * 60_000;

/**
 * One request's sole right to change an upload, among all servers. Time only decides when another may take over:
 * what keeps two writers apart is that each change names its writer.
 */
export class UploadTurn implements PartialFile, AsyncDisposable {
  readonly #wanted = new AbortController();
  readonly #timer = setInterval(() => this.#renew(), RENEW_EVERY_MS);
  #renewing = false;

  private constructor(
    private readonly db: Db,
    private readonly writer: string,
    readonly key: string,
    readonly size: number,
    readonly metadata: string,
    public progress: Progress,
  ) {
    Deno.unrefTimer(this.#timer);
  }

  /** Asks the request that has the turn to end, and waits for it. Nothing if there is no such upload by then. */
  static async take(db: Db, workspaceId: number, key: string): Promise<UploadTurn | undefined> {
    const writer = crypto.randomUUID();
    const update = db.updateTable("uploads").where((eb) => eb.and({ key, workspaceId }));
    for (const start = Date.now(); Date.now() - start < WAIT_MS; await sleep(ASK_EVERY_MS)) {
      const taken = await update.set({ writer, writerUntil: TURN_END, wanted: false })
        .where((eb) => eb("writer", "is", null).or("writerUntil", "<", sql<string>`now()`))
        .returning(["size", "metadata", "progress"]).executeTakeFirst();
      if (taken) return new UploadTurn(db, writer, key, taken.size, taken.metadata, taken.progress);
      if (!await update.set({ wanted: true }).returning("key").executeTakeFirst()) return undefined;
    }
    throw new TusRefusal(423, "Another request is still at work on this upload. Try again.");
  }

  /** Another request waits for the turn, or has taken it. */
  get wanted(): AbortSignal {
    return this.#wanted.signal;
  }

  async save(change: Partial<Progress>): Promise<void> {
    const progress = { ...this.progress, ...change };
    const saved = await this.db.updateTable("uploads").set({
      progress: jsonb(progress),
      touchedAt: sql`now()`,
    })
      .where((eb) => eb.and(this.#mine)).returning("key").executeTakeFirst();
    if (!saved) throw new TusRefusal(409, "The upload was ended, or another request has taken it over.");
    this.progress = progress;
  }

  /** Deletes the upload, unless another request has taken it over. */
  async delete(): Promise<void> {
    await this.db.deleteFrom("uploads").where((eb) => eb.and(this.#mine)).execute();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#timer);
    await this.db.updateTable("uploads").set({ writer: null }).where((eb) => eb.and(this.#mine)).execute()
      // It then ends by its time.
      .catch(() => {});
  }

  get #mine(): { key: string; writer: string } {
    return { key: this.key, writer: this.writer };
  }

  async #renew(): Promise<void> {
    if (this.#renewing) return;
    this.#renewing = true;
    const kept = await this.db.updateTable("uploads").set({ writerUntil: TURN_END })
      .where((eb) => eb.and(this.#mine)).returning("wanted").executeTakeFirst().catch(() => undefined);
    if (!kept || kept.wanted) this.#wanted.abort();
    this.#renewing = false;
  }
}
