import { type RawBuilder, sql } from "kysely";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { onePage, type Paged } from "../db/one_page.ts";
import { PATIENT_NAME } from "../lab_calls/find_carriers.ts";

/** A statim sample is due this long after its first file arrived. */
export const STATIM_HOURS = 48;

const DUE = sql<string>`s.created_at + make_interval(hours => ${sql.lit(STATIM_HOURS)})`;

function between(from: number, to: number): RawBuilder<boolean> {
  return sql`s.status between ${sql.lit(from)} and ${sql.lit(to)}`;
}

/** Sets of samples `s`. A figure on the dashboard and the list behind it use the same condition. */
export const SAMPLE_SETS = {
  finished: between(STATUS.finished, STATUS.microbiomePassed),
  open: between(STATUS.finished, STATUS.passed),
  awaitingQc: between(STATUS.finished, STATUS.finishedWithWarnings),
  inReview: between(STATUS.passed, STATUS.passed),
  unfinished: between(STATUS.missingData, STATUS.annotating),
  notStarted: between(STATUS.new, STATUS.uploaded),
  running: between(STATUS.submitted, STATUS.annotating),
  stopped: sql<boolean>`s.status in (${sql.lit(STATUS.missingData)}, ${sql.lit(STATUS.wrong)})`,
  statim: sql<boolean>`s.statim and s.status < ${sql.lit(STATUS.signedOut)}`,
  overdue: sql<boolean>`s.statim and s.status < ${sql.lit(STATUS.signedOut)} and ${DUE} < now()`,
};

export type SampleSet = keyof typeof SAMPLE_SETS;

export interface ListedSample {
  sampleId: number;
  sampleName: string;
  status: number;
  problem: string | null;
  /** Both are absent for a guest. */
  patientId: number | null;
  patientName: string | null;
  projectId: number;
  projectName: string;
  workflowName: string;
  created: string;
  /** For a statim sample; negative once it is overdue. */
  hoursLeft: number | null;
}

/** The workspace's samples in a set: those that have waited longest first, or of the finished the newest. */
export function listWork(db: Db, actor: Actor, set: SampleSet, page: number): Promise<Paged<ListedSample>> {
  const samples = db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin(
      "patients as t",
      (join) => join.onRef("t.id", "=", "s.patientId").on(sql.lit(actor.roleLevel >= ROLE.viewer)),
    )
    .select(["t.id as patientId", PATIENT_NAME.as("patientName")])
    .select(["s.id as sampleId", "s.name as sampleName", "s.status", "s.problem", "s.createdAt as created"])
    .select(["s.projectId", "p.name as projectName", "w.name as workflowName"])
    .select(
      sql<number | null>`case when ${SAMPLE_SETS.statim} then extract(epoch from ${DUE} - now()) / 3600 end`
        .as("hoursLeft"),
    )
    .where("s.workspaceId", "=", actor.workspaceId).where(SAMPLE_SETS[set]);
  return onePage(
    set === "finished"
      ? samples.orderBy("s.id", "desc")
      : samples.orderBy("s.statim", "desc").orderBy("s.id"),
    page,
  );
}
