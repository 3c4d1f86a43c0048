import { sql } from "kysely";
import type { ReferenceProgress } from "../../contract/api/updates.ts";
import type { Actor } from "../accounts/actor.ts";
import { describeReference } from "../references/describe_reference.ts";
import type { Services } from "../services.ts";
import { releaseName } from "./clinvar_knowledge.ts";
import { samplesOn } from "./queue_updates.ts";

type Counts = Pick<ReferenceProgress, "sampleCount" | "waitingCount" | "otherGenomeCount" | "failedCount">;

/** For each reference that the workspace has calls on. */
export async function updateProgress(
  { db, references, settings }: Services,
  { workspaceId }: Actor,
): Promise<ReferenceProgress[]> {
  const used = await db.selectFrom("workflows").select("reference").distinct()
    .where("workspaceId", "=", workspaceId).orderBy("reference").execute();
  const progress: ReferenceProgress[] = [];
  for (const { reference: name } of used) {
    const { summary: { version, problem }, reference } = await describeReference(references, name);
    const { rows: [counts] } = await sql<Counts>`
      select count(*)::integer as sample_count,
        count(*) filter (where is_behind and coalesce(state, 'done') in ('waiting', 'done'))::integer as waiting_count,
        count(*) filter (where is_behind and state = 'other_genome')::integer as other_genome_count,
        count(*) filter (where is_behind and state = 'failed')::integer as failed_count
      from (${samplesOn(name, version ?? "")}) s where workspace_id = ${workspaceId}`.execute(db);
    if (counts.sampleCount === 0) continue;
    const fetch = await db.selectFrom("clinvarFetches").select(["fetchedAt as fetched", "problem"])
      .where("reference", "=", name).executeTakeFirst();
    progress.push({
      ...counts,
      ...!reference && { waitingCount: 0 },
      reference: name,
      version,
      problem,
      release: releaseName(reference?.manifest.sources.clinvar),
      schedule: settings.monthlyClinvar.includes(name) ? fetch ?? { fetched: null, problem: null } : null,
    });
  }
  return progress;
}
