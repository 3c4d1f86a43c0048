import { Buffer } from "node:buffer";
import { constants, zstdCompressSync } from "node:zlib";
import { sql } from "kysely";
import { copyIn } from "../db/copy.ts";
import { copyField } from "../db/copy_text.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import type { EncodedAnnotations } from "./encode_annotations.ts";

/** Neighbours share genes and transcripts, so 32 together shrink to a fifteenth, and unpack in 0.1 ms. */
const BLOCK = 32;
const FASTEST = { params: { [constants.ZSTD_c_compressionLevel]: 1 } };

/**
 * Variants and annotations are shared by all, and added by one transaction at a time. So what it does not find it
 * may add with COPY, and two imports of the same new variants can neither double them nor deadlock.
 */
export async function lockVariants(trx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('variants'))`.execute(trx);
}

/**
 * Under `lockVariants`, keeps the annotation of each variant for which the version has none yet.
 * Those in `unseen` have only just been added, and need no look-up.
 */
export async function storeAnnotations(
  trx: Db,
  annotationVersion: string,
  variantIds: number[],
  { fields, lines, ends }: EncodedAnnotations,
  unseen = new Set<number>(),
): Promise<void> {
  const stored = await storedAmong(trx, annotationVersion, variantIds.filter((id) => !unseen.has(id)));
  const fresh = [...variantIds.keys()].filter((at) =>
    fields[at] && !stored.has(variantIds[at]) && stored.add(variantIds[at])
  );
  if (fresh.length === 0) return;
  const { rows: blockIds } = await sql<{ id: number }>`
    select nextval('annotation_blocks_id_seq') as id from generate_series(1, ${
    Math.ceil(fresh.length / BLOCK)
  })`
    .execute(trx);
  const version = copyField(annotationVersion);
  let [blocks, rows] = ["", ""];
  for (const [index, { id }] of blockIds.entries()) {
    const members = fresh.slice(index * BLOCK, (index + 1) * BLOCK);
    const text = Buffer.concat(members.map((at) => lines.subarray(ends[at - 1] ?? 0, ends[at])));
    const packed = zstdCompressSync(text, FASTEST).toString("hex");
    blocks += `${id}\t{${members.map((at) => variantIds[at])}}\t\\\\x${packed}\n`;
    for (const at of members) rows += `${variantIds[at]}\t${id}\t${version}\t${fields[at]}\n`;
  }
  await copyIn(trx, "annotation_blocks (id, variant_ids, lines)", blocks);
  await copyIn(trx, "annotations (variant_id, block_id, annotation_version, summary, terms)", rows);
}

async function storedAmong(trx: Db, annotationVersion: string, variantIds: number[]): Promise<Set<number>> {
  if (variantIds.length === 0) return new Set();
  const { rows: [{ ids }] } = await sql<{ ids: number[] | null }>`
    select json_agg(id) as ids from unnest(${numberArray(variantIds, "integer")}) id where exists (
      select from annotations where annotation_version = ${annotationVersion} and variant_id = id offset 0
    )`.execute(trx);
  return new Set(ids);
}
