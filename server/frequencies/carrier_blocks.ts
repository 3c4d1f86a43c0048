// A row of `carrier_counts` holds the counts of 64 variants with consecutive ids. Counting a sample then writes
// a fraction of the rows, and a scan joins a table that is small enough to hash in no time.
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../db/database.ts";
import type { Cohort } from "./cohort.ts";

const PLACES = Array.from({ length: 64 }, (_, place) => place);
const BLOCK = sql`c.variant_id >> 6`;
const PLACE = sql`(c.variant_id & 63)`;

/** The row `counts` of `carrier_counts` is the cohort's for the variant of `c`. */
export function isBlockOf(counts: string, ownerId: unknown, kind: unknown): RawBuilder<boolean> {
  const f = sql.raw(counts);
  return sql`${f}.owner_id = ${ownerId} and ${f}.kind = ${kind} and ${f}.block = ${BLOCK}`;
}

/** The carriers of the variant of `c`, from a joined row `counts` that may be absent. */
export function joinedCarriers(counts: string): RawBuilder<number> {
  return sql`coalesce(${sql.raw(counts)}.carriers[${PLACE} + 1], 0)`;
}

/** The same, looked up by key. */
export function carriersSql(ownerId: unknown, kind: unknown): RawBuilder<number> {
  return sql`coalesce((
    select ${joinedCarriers("f")} from carrier_counts f where ${isBlockOf("f", ownerId, kind)}
  ), 0)`;
}

/** In each cohort, changes the count of each variant of the calls `carried`, but for those among `except`. */
export async function changeCarriers(
  trx: Db,
  carried: RawBuilder<boolean>,
  cohorts: (Cohort & { except: RawBuilder<boolean>[] })[],
  change: 1 | -1,
): Promise<void> {
  const changed = cohorts.map(({ ownerId, kind, except }) => {
    const rest = except.length === 0 ? sql`own` : sql`(
      select block, own.bits & ~coalesce(other.bits, 0) as bits
      from own left join (${variantBits(except)}) other using (block)
    ) rest`;
    return sql`select ${sql.lit(ownerId)} as owner_id, ${sql.lit(kind)} as kind, block, bits from ${rest}`;
  });
  const changes = PLACES.map((place) => `(bits >> ${place} & 1)::integer * ${change}`);
  const sums = PLACES.map((place) => `f.carriers[${place + 1}] + excluded.carriers[${place + 1}]`);
  await sql`
    with own as materialized (${variantBits([carried])})
    insert into carrier_counts as f (owner_id, kind, block, carriers)
    select owner_id, kind, block, array[${sql.raw(changes.join())}]
    from (${sql.join(changed, sql` union all `)}) changed where bits <> 0 order by kind, block
    on conflict (owner_id, kind, block) do update set carriers = array[${sql.raw(sums.join())}]`.execute(trx);
}

/** By block, a bit for each variant that one of these sets of calls `c` has. */
function variantBits(sets: RawBuilder<boolean>[]): RawBuilder<unknown> {
  const calls = sets.map((set) => sql`select c.variant_id from calls c where ${set}`);
  return sql`select ${BLOCK} as block, bit_or(1::bigint << ${PLACE}) as bits
    from (${sql.join(calls, sql` union all `)}) c group by 1`;
}
