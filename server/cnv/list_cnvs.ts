import type { CnvCall, CnvRow } from "../../contract/cnv.ts";
import { contigRank } from "../../contract/contigs.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";

const CLASS_COLOURS: Record<number, string> = { 4: "#dc82141f", 5: "#c81e1e1f" };

/** The CNVs of samples of the actor's workspace: the highest class first, then in genome order. */
export async function listCnvs(db: Db, actor: Actor, sampleIds: number[]): Promise<CnvRow[]> {
  if (sampleIds.length === 0) return [];
  const rows = await db.selectFrom("cnvCalls as c").innerJoin("samples as s", "s.id", "c.sampleId")
    .select(["c.cnvId", "c.sampleId", "s.name as sampleName", "c.detail"])
    .where("s.workspaceId", "=", actor.workspaceId).where("s.id", "in", sampleIds).execute();
  return rows.map(({ detail, ...row }) => ({
    ...row,
    ...detail,
    backgroundColor: CLASS_COLOURS[detail.dosageClass ?? 0] ?? null,
  })).sort((a, b) =>
    rank(b) - rank(a) || contigRank(a.contig) - contigRank(b.contig) || a.start - b.start ||
    a.sampleId - b.sampleId || a.cnvId - b.cnvId
  );
}

/** The caller has checked whose sample it is. */
export function readCnvCalls(db: Db, sampleId: number): Promise<{ cnvId: number; detail: CnvCall }[]> {
  return db.selectFrom("cnvCalls").select(["cnvId", "detail"]).where("sampleId", "=", sampleId)
    .orderBy("cnvId").execute();
}

/** What could not be judged must not sink below the benign. */
function rank({ dosageClass }: CnvRow): number {
  return dosageClass ?? 2.5;
}
