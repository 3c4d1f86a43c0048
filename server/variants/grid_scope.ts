import { type RawBuilder, sql } from "kysely";
import type { VariantQuery } from "../../contract/api/variants.ts";
import type { SourceKind } from "../../contract/reference.ts";
import type { Actor } from "../accounts/actor.ts";
import { type AcmgSql, acmgSql } from "../acmg/acmg_sql.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { type FamilyNow, readFamily } from "../families/read_family.ts";
import { type InHouse, inHouseSql } from "../frequencies/in_house.ts";
import { findProject } from "../projects/find_project.ts";
import { requireAllowed } from "../samples/find_sample.ts";
import { loadSelection, type Selection } from "./selection.ts";

export interface GridSample {
  sampleId: number;
  sampleName: string;
  callSetId: number;
  annotationVersion: string;
  calls: number;
  filterDescriptions: Record<string, string>;
  /** What the reference had when the calls were annotated. */
  sources: SourceKind[];
  /** Where it is a proband or a pair's tumour. */
  family?: FamilyNow;
}

/** The samples that a query is about, checked against the actor, and what their rows depend on. */
export interface GridScope {
  workspaceId: number;
  workflowId: number;
  analysisType: number;
  application: string;
  /** By name. */
  samples: GridSample[];
  calls: number;
  /** The call `c` is of one of the samples. */
  inSamples: RawBuilder<boolean>;
  inHouse: InHouse;
  acmg: AcmgSql;
  selection: Selection;
}

export async function openScope(
  db: Db,
  actor: Actor,
  query: Pick<VariantQuery, "sampleId" | "sampleIds" | "projectId">,
): Promise<GridScope> {
  const ids = query.sampleIds?.length
    ? query.sampleIds
    : query.sampleId === undefined
    ? []
    : [query.sampleId];
  if (ids.length === 0) {
    throw new Refused("invalid", "id_examination is missing. Name a sample, or several in selected_exams.");
  }
  const samples = await db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin("callSets as cs", "cs.id", "s.callSetId").leftJoin("families as f", "f.sampleId", "s.id")
    .select([
      "f.id as familyId",
      "s.id as sampleId",
      "s.name as sampleName",
      "s.status",
      "s.projectId",
      "p.workflowId",
      "w.analysisType",
      "w.application",
    ])
    .select([
      sql<number>`cs.id`.as("callSetId"),
      sql<string>`cs.annotation_version`.as("annotationVersion"),
      sql<string>`cs.reference ->> 'assembly'`.as("assembly"),
      sql<number>`(cs.account ->> 'calls')::integer`.as("calls"),
      sql<Record<string, string>>`cs.account -> 'filterDescriptions'`.as("filterDescriptions"),
      sql<SourceKind[]>`to_json(array(select jsonb_object_keys(cs.reference -> 'sources')))`.as("sources"),
    ])
    .where("s.id", "in", ids).where("s.workspaceId", "=", actor.workspaceId)
    .orderBy(sql`s.name collate "C"`).execute();
  const missing = ids.find((id) => !samples.some(({ sampleId }) => sampleId === id));
  if (missing !== undefined) throw notFound("sample", missing);

  const { workflowId, analysisType, application, assembly } = samples[0];
  const projectId = query.projectId ?? samples[0].projectId;
  for (const sample of samples) {
    requireAllowed(actor, sample, "readResults");
    if (sample.projectId !== projectId) {
      await findProject(db, actor, projectId);
      throw new Refused(
        "invalid",
        `Sample ${sample.sampleName} is not in project ${projectId}. Choose samples of one project.`,
      );
    }
  }
  const withFamilies: GridSample[] = [];
  for (const sample of samples) {
    withFamilies.push(
      sample.familyId ? { ...sample, family: await readFamily(db, sample.sampleId) } : sample,
    );
  }
  const { workspaceId } = actor;
  const [inHouse, acmg, selection] = await Promise.all([
    inHouseSql(db, { workspaceId, projectId, assembly }),
    acmgSql(db, { workspaceId, analysisType }, samples.map(({ callSetId }) => callSetId)),
    loadSelection(db, samples),
  ]);
  return {
    workspaceId,
    workflowId,
    analysisType,
    application,
    samples: withFamilies,
    calls: samples.reduce((sum, { calls }) => sum + calls, 0),
    inSamples: sql`c.call_set_id in (${sql.join(samples.map(({ callSetId }) => sql.lit(callSetId)))})`,
    inHouse,
    acmg,
    selection,
  };
}
