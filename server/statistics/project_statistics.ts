import { sql } from "kysely";
import type { ProjectStatistics } from "../../contract/api/statistics.ts";
import { CLASSES, CLINVAR_OTHER } from "../../contract/classes.ts";
import { CONSEQUENCE_IMPACT, CONSEQUENCES, IMPACTS } from "../../contract/consequences.ts";
import { VARIANT_TYPES } from "../../contract/effects.ts";
import type { AnalysisType } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import { type Db, jsonb } from "../db/database.ts";
import type { CallGroup } from "../db/tables/quality.ts";
import { projectQuality } from "../quality/project_quality.ts";

const WORST_FIRST: number[] = CLASSES.toReversed();

export async function projectStatistics(db: Db, actor: Actor, projectId: number): Promise<ProjectStatistics> {
  const { workflow, samples } = await projectQuality(db, actor, projectId);
  const groups: CallGroup[] = [];
  const classed: ClassGroup[] = [];
  let clinvarChecked = 0;
  // A sample at a time, so that other requests get their turn at the database.
  for (const { callSetId, reference } of samples) {
    if (callSetId === null) continue;
    const own = await callGroups(db, callSetId);
    groups.push(...own);
    classed.push(...await classGroups(db, actor, workflow.analysisType, callSetId));
    if (reference!.sources.clinvar) clinvarChecked += total(own.filter(({ severity }) => severity !== null));
  }
  const agreed = classed.filter(({ low, high }) => low === high);
  return {
    samples: samples.map(({ sampleId, name, status, metrics, account }) => ({
      sampleId,
      sampleName: name,
      status,
      totalReads: metrics?.summary.totalReads ?? null,
      meanDepth: metrics?.summary.meanDepth ?? null,
      variantCount: account?.calls ?? null,
    })),
    minMeanDepth: workflow.thresholds.minMeanDepth ?? null,
    calls: total(groups),
    variantTypes: tally(VARIANT_TYPES, groups, ({ variantType }) => variantType),
    impacts: tally(
      IMPACTS,
      groups,
      ({ severity }) => severity === null ? null : CONSEQUENCE_IMPACT[CONSEQUENCES[severity]],
    ),
    clinvar: tally([...WORST_FIRST, CLINVAR_OTHER], groups, ({ clinvarValue }) => clinvarValue),
    clinvarChecked,
    labClasses: tally(WORST_FIRST, agreed, ({ high }) => high),
    disputed: total(classed) - total(agreed),
  };
}

/** A call set never changes, so it is counted once. */
async function callGroups(db: Db, callSetId: number): Promise<CallGroup[]> {
  const saved = await db.selectFrom("callTallies").select("groups").where("callSetId", "=", callSetId)
    .executeTakeFirst();
  if (saved) return saved.groups;
  const keys = ["variantType", "severity", "clinvarValue"] as const;
  const groups = await db.selectFrom("calls").select(keys).select(({ fn }) =>
    fn.countAll<number>().as("count")
  )
    .where("callSetId", "=", callSetId).where("partOf", "=", 0).groupBy(keys).execute();
  // Nothing is saved for a set that a new run has replaced meanwhile.
  await db.insertInto("callTallies").columns(["callSetId", "groups"])
    .expression(
      db.selectFrom("samples").select(["callSetId", jsonb(groups).as("groups")]).where(
        "callSetId",
        "=",
        callSetId,
      ),
    )
    .onConflict((conflict) => conflict.doNothing()).execute();
  return groups;
}

/** Calls by the lower and the higher of their classes A and B. With one class set, both are that. */
interface ClassGroup {
  low: number;
  high: number;
  count: number;
}

async function classGroups(
  db: Db,
  { workspaceId }: Actor,
  analysisType: AnalysisType,
  callSetId: number,
): Promise<ClassGroup[]> {
  const { rows } = await sql<ClassGroup>`
    select least(class_a, class_b) as low, greatest(class_a, class_b) as high, count(*) as count
    from variant_classes k join calls c on c.variant_id = k.variant_id
    where k.workspace_id = ${workspaceId} and k.analysis_type = ${analysisType}
      and coalesce(class_a, class_b) is not null and c.call_set_id = ${callSetId} and c.part_of = 0
    group by 1, 2`.execute(db);
  return rows;
}

function total(groups: { count: number }[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

function tally<Value, Group extends { count: number }>(
  values: readonly Value[],
  groups: Group[],
  valueOf: (group: Group) => NoInfer<Value> | null,
): { value: Value; count: number }[] {
  return values.map((value) => ({ value, count: total(groups.filter((group) => valueOf(group) === value)) }));
}
