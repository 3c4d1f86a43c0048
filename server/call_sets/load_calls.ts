import { sql } from "kysely";
import { copyIn } from "../db/copy.ts";
import { copyField } from "../db/copy_text.ts";
import type { Db } from "../db/database.ts";
import type { NewCallSet } from "./call_sets.ts";
import { ENCODED_COLUMNS, type EncodedCalls } from "./encode_calls.ts";
import { lockVariants, storeAnnotations } from "./store_annotations.ts";

const CALLS = `calls (call_set_id, variant_id, part_of, ${ENCODED_COLUMNS.join(", ")})`;

/**
 * Stores the variants and annotations of a batch that no sample had before, and gives the ids of all its variants.
 * Other imports wait for this transaction, so it should do nothing else.
 */
export async function storeVariants(
  trx: Db,
  { assembly, annotationVersion }: NewCallSet,
  { variants, variantOf, annotations }: EncodedCalls,
): Promise<number[]> {
  await lockVariants(trx);
  // A new variant's id comes back negative.
  const { rows: [found] } = await sql<{ ids: number[] | null }>`
    select json_agg(id order by place) as ids from (
      select place, coalesce((
        select id from variants
        where assembly = ${assembly} and contig = split_part(line, chr(9), 1)
          and position = split_part(line, chr(9), 2)::integer
          and ref = split_part(line, chr(9), 3) and alt = split_part(line, chr(9), 4)
      ), -nextval('variants_id_seq')) as id
      from unnest(string_to_array(${
    variants.join("\n")
  }::text, chr(10))) with ordinality as wanted (line, place)
    ) identified`.execute(trx);
  const unseen = new Set<number>();
  let rows = "";
  const ids = (found.ids ?? []).map((id, at) => {
    if (id > 0) return id;
    unseen.add(-id);
    rows += `${-id}\t${copyField(assembly)}\t${variants[at].replace(/[\\\r]/g, copyField)}\n`;
    return -id;
  });
  await copyIn(trx, "variants (id, assembly, contig, position, ref, alt)", rows);
  await storeAnnotations(trx, annotationVersion, variantOf.map((place) => ids[place]), annotations, unseen);
  return ids;
}

/** Loads one batch from `CallEncoder`, with the ids from `storeVariants`. Its rows get rising ids. */
export async function loadCalls(
  trx: Db,
  callSet: NewCallSet,
  { variantOf, wholeOf, rows }: EncodedCalls,
  ids: number[],
): Promise<void> {
  const lines = rows.map((row, at) =>
    `${callSet.id}\t${ids[variantOf[at]]}\t${wholeOf[at] < 0 ? 0 : ids[wholeOf[at]]}\t${row}\n`
  );
  await copyIn(trx, CALLS, lines.join(""));
}
