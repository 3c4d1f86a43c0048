import { sql } from "kysely";
import type { Allele } from "../../contract/effects.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import type { Services } from "../services.ts";
import { fetchOpinions, GENEBE_BATCH, type GenebeAnswer, type Opinion } from "./fetch_opinions.ts";
import { SUITABLE_CALL_SET, SUITABLE_VARIANT } from "./suitability.ts";

export interface GenebeJob {
  sampleId: number;
  round: number;
  priority: number;
  /** The last variant id that is done. */
  after: number;
  /** Of this batch, in vain. */
  tries: number;
}

/** An answer older than this is asked for again when a sample that has the variant is. */
const FRESH_DAYS = 90;
/** Without a Retry-After, waits double from `firstWait` seconds up to an hour. */
const PATIENCE = {
  busy: { tries: 72, firstWait: 60 },
  broken: { tries: 6, firstWait: 15 },
  refused: { tries: 1, firstWait: 0 },
};
const HOUR = 3600;

/** Asks about one batch and queues the next, so that neither a large sample nor a long wait holds the queue. */
export async function runGenebeJob(services: Services, job: GenebeJob, signal: AbortSignal): Promise<void> {
  const { db, jobs, settings } = services;
  const request = await db.selectFrom("genebeRequests as r").innerJoin("samples as s", "s.id", "r.sampleId")
    .innerJoin("callSets as cs", "cs.id", "s.callSetId").innerJoin(
      "acmgSettings as a",
      "a.workspaceId",
      "s.workspaceId",
    )
    .select(["s.workspaceId", "cs.id as callSetId", "a.genebeEmail as email", "a.genebeKey as key"])
    .select(sql<number | null>`ceil(extract(epoch from a.genebe_paused_until - now()))::integer`.as("pause"))
    .where("r.sampleId", "=", job.sampleId).where("r.round", "=", job.round).where("r.state", "=", "pending")
    .where("a.useGenebe", "=", true).where(SUITABLE_CALL_SET).executeTakeFirst();
  if (!request) return await setState(db, job, "done");

  const { workspaceId, callSetId, pause, ...account } = request;
  const variants = await unanswered(db, workspaceId, callSetId, job.after);
  if (variants.length === 0) return await setState(db, job, "done");
  if (pause !== null && pause > 0) return await jobs.send(db, "genebe", job, job.priority, pause);

  const answer = await fetchOpinions({ url: settings.genebeUrl, ...account }, variants, signal);
  if (answer.outcome !== "answered") return await retryOrFail(services, job, workspaceId, answer);
  await db.transaction().execute(async (trx) => {
    await storeOpinions(trx, workspaceId, variants, answer.opinions);
    const isLast = variants.length < GENEBE_BATCH;
    await setState(trx, job, isLast ? "done" : "pending");
    if (!isLast) {
      await jobs.send(trx, "genebe", { ...job, after: variants.at(-1)!.id, tries: 0 }, job.priority);
    }
  });
}

export function abandonGenebe(db: Db, job: GenebeJob, reason: string): Promise<void> {
  return setState(db, job, "failed", reason);
}

async function unanswered(
  db: Db,
  workspaceId: number,
  callSetId: number,
  after: number,
): Promise<(Allele & { id: number })[]> {
  // `offset 0` keeps each a look-up by key, so that a batch costs the same however many variants are stored.
  const { rows } = await sql<Allele & { id: number }>`
    select v.* from (
      select distinct variant_id from calls
      where call_set_id = ${callSetId} and variant_id > ${after} and not ref_mismatch order by variant_id
    ) c, lateral (select id, contig, position, ref, alt from variants where id = c.variant_id offset 0) v
    where ${SUITABLE_VARIANT} and not exists (
      select from genebe_opinions where workspace_id = ${workspaceId} and variant_id = c.variant_id
        and fetched_at > now() - make_interval(days => ${FRESH_DAYS}) offset 0
    )
    order by c.variant_id limit ${GENEBE_BATCH}`.execute(db);
  return rows;
}

async function storeOpinions(
  trx: Db,
  workspaceId: number,
  variants: { id: number }[],
  opinions: Opinion[],
): Promise<void> {
  const rows = opinions.map((opinion, index) => ({ ...opinion, variant_id: variants[index].id }));
  await sql`
    insert into genebe_opinions (workspace_id, variant_id, class, points, criteria, gene, transcript)
    select ${workspaceId}, r.* from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as r (variant_id integer, class smallint, points smallint, criteria text, gene text, transcript text)
    on conflict (workspace_id, variant_id) do update
      set (class, points, criteria, gene, transcript, fetched_at) =
        (excluded.class, excluded.points, excluded.criteria, excluded.gene, excluded.transcript, now())`
    .execute(trx);
}

async function retryOrFail(
  { db, jobs }: Services,
  job: GenebeJob,
  workspaceId: number,
  { outcome, problem, retryAfterSeconds }: Exclude<GenebeAnswer, { outcome: "answered" }>,
): Promise<void> {
  const { tries, firstWait } = PATIENCE[outcome];
  if (job.tries + 1 >= tries) return await setState(db, job, "failed", problem);
  const wait = Math.min(
    24 * HOUR,
    Math.max(1, retryAfterSeconds ?? Math.min(HOUR, firstWait * 2 ** job.tries)),
  );
  await db.transaction().execute(async (trx) => {
    // The limit is the account's, so the workspace's other samples wait too.
    if (outcome === "busy") {
      await trx.updateTable("acmgSettings").set({
        genebePausedUntil: sql`now() + make_interval(secs => ${wait})`,
      })
        .where("workspaceId", "=", workspaceId).execute();
    }
    await setState(trx, job, "pending", problem);
    await jobs.send(trx, "genebe", { ...job, tries: job.tries + 1 }, job.priority, wait);
  });
}

/** Leaves alone a request that has been cancelled or made anew. */
async function setState(
  db: Db,
  { sampleId, round }: GenebeJob,
  state: Tables["genebeRequests"]["state"],
  problem: string | null = null,
): Promise<void> {
  await db.updateTable("genebeRequests").set({ state, problem, changedAt: sql`now()` })
    .where("sampleId", "=", sampleId).where("round", "=", round).where("state", "=", "pending").execute();
}
