import type { Selectable, SelectQueryBuilder } from "kysely";
import { kindRefusal, type Refusal, refusal, type SampleAction } from "../../contract/sample_rules.ts";
import type { AnalysisType } from "../../contract/workflows.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";
import { notFound, Refused } from "../errors.ts";
import { analysisTypeOf } from "./analysis_type.ts";

export type SampleRow = Selectable<Tables["samples"]>;
type FoundSample = SampleRow & { analysisType: AnalysisType };

/** A sample of the actor's workspace, on which the given action, if any, is allowed now. */
export function findSample(
  db: Db,
  actor: Actor,
  sampleId: number,
  action?: SampleAction,
): Promise<FoundSample> {
  return load(db.selectFrom("samples").selectAll(), actor, sampleId, action);
}

/** As `findSample`, and holds the sample until the transaction ends, so that its status cannot move meanwhile. */
export function lockSample(
  trx: Db,
  actor: Actor,
  sampleId: number,
  action?: SampleAction,
): Promise<FoundSample> {
  return load(trx.selectFrom("samples").selectAll().forUpdate(), actor, sampleId, action);
}

export function requireAllowed(
  actor: Actor,
  { status, analysisType }: { status: number; analysisType?: number },
  action: SampleAction,
): void {
  const refused = (analysisType && kindRefusal(action, analysisType)) ||
    refusal(action, status, actor.roleLevel);
  if (refused) throw refuse(refused);
}

/** The error for a rule's refusal, after a sentence that says what was refused. */
export function refuse({ cause, message }: Refusal, what?: string): Refused {
  return new Refused(cause === "role" ? "forbidden" : "conflict", what ? `${what} ${message}` : message);
}

async function load(
  samples: SelectQueryBuilder<Tables, "samples", SampleRow>,
  actor: Actor,
  sampleId: number,
  action?: SampleAction,
): Promise<FoundSample> {
  const sample = await samples.select(analysisTypeOf("samples.projectId").as("analysisType")).where(
    "id",
    "=",
    sampleId,
  ).where("workspaceId", "=", actor.workspaceId)
    .executeTakeFirst();
  if (!sample) throw notFound("sample", sampleId);
  if (action) requireAllowed(actor, sample, action);
  return sample;
}
