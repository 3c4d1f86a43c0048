import assert from "node:assert/strict";
import { sql } from "kysely";
import { Random } from "../../genomics/simulate/random.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { sharedDatabase } from "../../tests/support/shared_postgres.ts";
import { openDatabase } from "../db/database.ts";
import { removeCalls } from "./call_sets.ts";
import { CallEncoder } from "./encode_calls.ts";
import { loadCalls, storeVariants } from "./load_calls.ts";
import { readAnnotations } from "./read_annotations.ts";

const ODD = 'a\\N "č",\t{x}\n';
/** As a caller may write them, and as they are stored. */
const SCORES = [[1e-50, 0], [1e39, 3.4e38], [0, 0], [1.5e-15, 1.5e-15], [30.1, 30.1], [undefined, null]];
const random = new Random(1);
const long = random.bases(20_000);
const CALLS = Array.from({ length: 3000 }, (_, n) => ({
  // Some share a place, and differ only in the last base of an allele that no index entry could hold.
  allele: {
    contig: n % 7 ? "chr1" : "odd\\name",
    position: 1 + (n >> 1),
    ref: "A",
    alt: (n < 20 ? long : "") + "CG"[n % 2],
  },
  type: "SNV",
  zygosity: "het",
  depth: n % 3 ? n : undefined,
  filters: [ODD],
  ...Object.fromEntries(
    ["quality", "genotypeQuality", "abq"].map((name, at) => [name, SCORES[(n + at) % SCORES.length][0]]),
  ),
  splitReads: false,
  sharesCodon: false,
  refMismatch: false,
  annotation: n % 5
    ? {
      transcripts: [],
      genes: [],
      worseElsewhere: false,
      homopolymer: false,
      repeat: false,
      cosmic: ODD + n,
    }
    : undefined,
}));

Deno.test("imports of the same new variants at once double nothing, and each keeps its own", async () => {
  const shared = await sharedDatabase();
  await using postgres = shared ? undefined : await startPostgres();
  await using database = await openDatabase({ databaseUrl: shared || postgres.url });
  const { db } = database;

  async function load(id) {
    const callSet = { id, assembly: "Test", annotationVersion: "v1" };
    const order = random.shuffled(CALLS);
    const encoder = new CallEncoder();
    for (const [at, call] of order.entries()) {
      encoder.add(call);
      if (at % 250 < 249) continue;
      const batch = encoder.take();
      const ids = await db.transaction().execute((trx) => storeVariants(trx, callSet, batch));
      await loadCalls(db, callSet, batch, ids);
    }
    return order;
  }
  const orders = await Promise.all([1, 2, 3].map(load));

  const count = async (query) =>
    (await sql`select count(*) from ${sql.raw(query)}`.execute(db)).rows[0].count;
  assert.equal(await count("variants"), CALLS.length);
  assert.equal(await count("annotation_blocks, unnest(variant_ids)"), CALLS.length * 4 / 5);
  for (const [at, order] of orders.entries()) {
    const rows = await db.selectFrom("calls as c").innerJoin("variants as v", "v.id", "c.variantId")
      .select(["c.contig", "position", "ref", "alt", "variantId", "depth", "quality", "filterCodes"])
      .where("callSetId", "=", at + 1).orderBy("c.id").execute();
    const annotations = await readAnnotations(db, "v1", rows.map(({ variantId }) => variantId));
    assert.equal(rows.length, order.length);
    rows.forEach(({ variantId, depth, quality, filterCodes, ...allele }, n) =>
      assert.deepEqual(
        [allele, depth ?? undefined, quality, filterCodes, annotations.get(variantId)],
        [
          order[n].allele,
          order[n].depth,
          new Map(SCORES).get(order[n].quality),
          order[n].filters,
          order[n].annotation,
        ],
      )
    );
  }

  // More rows than one batch removes, with a variant's rows on both sides of its end.
  await sql`update calls set call_set_id = 1, part_of = call_set_id - 1 where call_set_id > 1 and id % 10 > 0`
    .execute(db);
  const others = await count("calls where call_set_id > 1");
  await Promise.all([removeCalls(db, 1), removeCalls(db, 1)]);
  assert.equal(await count("calls"), others);
});
