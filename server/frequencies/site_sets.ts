import { type RawBuilder, sql } from "kysely";
import { readTargets } from "../../genomics/formats/read_targets.ts";
import { CONTIG_STRIDE, locus } from "../call_sets/locus.ts";
import type { Db } from "../db/database.ts";
import type { Services } from "../services.ts";

/** Reads into the database the padded targets of those of the workspace's workflows that it lacks. */
export async function storeSiteSets({ db, store }: Services, workspaceId: number): Promise<void> {
  const workflows = await db.selectFrom("workflows as w")
    .leftJoin(
      "siteSets as t",
      (join) => join.onRef("t.targetsKey", "=", "w.targetsKey").onRef("t.padding", "=", "w.padding"),
    )
    .select(["w.targetsKey", "w.targetsName", "w.padding"])
    .where("w.workspaceId", "=", workspaceId).where("w.targetsKey", "is not", null).where("t.id", "is", null)
    .execute();
  for (const { targetsKey, targetsName, padding } of workflows) {
    const targets = await readTargets({ path: await store.localPath(targetsKey!), name: targetsName! });
    const edges = sql<number[]>`${`{${edgesOf(targets, padding)}}`}::text::bigint[]`;
    await db.insertInto("siteSets").values({ targetsKey: targetsKey!, padding, edges })
      .onConflict((conflict) => conflict.doNothing()).execute();
  }
}

function edgesOf(targets: { contig: string; start: number; end: number }[], padding: number): number[] {
  const regions = targets.map(({ contig, start, end }) => ({
    first: locus(contig, Math.max(1, start + 1 - padding)),
    after: locus(contig, Math.min(CONTIG_STRIDE, end + 1 + padding)),
  })).sort((a, b) => a.first - b.first);
  const edges: number[] = [];
  for (const { first, after } of regions) {
    if (edges.length === 0 || first > edges.at(-1)!) edges.push(first, after);
    else edges[edges.length - 1] = Math.max(edges.at(-1)!, after);
  }
  return edges;
}

/** Whether the call `c` lies in a site set: it does if an odd number of edges are at or before it. */
export function onTarget(siteSetId: number | null): RawBuilder<boolean> {
  if (siteSetId === null) return sql`true`;
  // The slice makes a copy in memory; the stored array would be read from disk again for every call.
  return sql`(width_bucket(c.locus, (select edges[:] from site_sets where id = ${siteSetId})) & 1 = 1)`;
}

/** How many bases of some stretches of a contig, 1-based and inclusive, lie in a site set. */
export async function basesOnTarget(
  db: Db,
  siteSetId: number,
  contig: string,
  spans: { start: number; end: number }[],
): Promise<number> {
  const [starts, ends] = [
    spans.map(({ start }) => locus(contig, start)),
    spans.map(({ end }) => locus(contig, end)),
  ];
  const { rows } = await sql<{ bases: number }>`
    select count(*) as bases
    from unnest(${starts}::bigint[], ${ends}::bigint[]) as span (low, high), generate_series(low, high) as c (locus)
    where ${onTarget(siteSetId)}`.execute(db);
  return rows[0].bases;
}
