import { type RawBuilder, sql } from "kysely";
import type { Alert, AlertedSample, Inbox } from "../../contract/api/updates.ts";
import { patientName } from "../../contract/patients.ts";
import type { Actor } from "../accounts/actor.ts";
import { userName } from "../accounts/profile.ts";
import { IS_SIGNED_CALL } from "../call_sets/signed_call.ts";
import type { Db } from "../db/database.ts";
import { numberArray } from "../db/sql_lists.ts";
import { alertKind } from "./change_rules.ts";

const PAGE_SIZE = 25;

interface Row extends Omit<Alert, "kind" | "samples">, Omit<AlertedSample, "patient" | "acknowledgement"> {
  patientId: number | null;
  surname: string | null;
  name: string | null;
  userName: string;
  acknowledgedAt: string | null;
  note: string | null;
}

/** The workspace's rows `a`, each with its sample `s` and call `c`. A sample that has lost the call is left out. */
export function shownAlerts(workspaceId: number): RawBuilder<unknown> {
  return sql`(select * from alerts where workspace_id = ${workspaceId}) a join samples s on s.id = a.sample_id
    cross join lateral (
      select * from calls where call_set_id = s.call_set_id and variant_id = a.variant_id order by part_of limit 1
    ) c`;
}

export async function countOpenAlerts(db: Db, { workspaceId }: Pick<Actor, "workspaceId">): Promise<number> {
  const { rows: [{ count }] } = await sql<{ count: number }>`
    select count(distinct alert_id)::integer from ${shownAlerts(workspaceId)} where acknowledged_at is null`
    .execute(db);
  return count;
}

/** An item is open while any of its samples is unacknowledged. A page past the end gives the last. */
export async function listAlerts(
  db: Db,
  { workspaceId }: Actor,
  query: { state: "open" | "acknowledged"; page: number },
): Promise<Inbox> {
  const { rows: items } = await sql<{ alertId: number; isOpen: boolean }>`
    select alert_id, bool_or(acknowledged_at is null) as is_open from ${shownAlerts(workspaceId)}
    group by alert_id order by alert_id desc`.execute(db);
  const ids = items.filter(({ isOpen }) => isOpen === (query.state === "open")).map(({ alertId }) => alertId);
  const page = Math.max(1, Math.min(query.page, Math.ceil(ids.length / PAGE_SIZE)));
  const { rows } = await sql<Row>`
    select a.alert_id, a.variant_id, a.before, a.after, a.contradicts_lab, a.created_at as made, a.acknowledged_at,
      a.note, ${userName("a.acknowledgedBy")} as user_name, c.contig, v.position, v.ref, v.alt, c.gene,
      c.transcript, c.hgvsc, c.hgvsp, c.genotype, s.id as sample_id, s.name as sample_name, s.status, s.project_id,
      p.name as project_name, s.patient_id, t.surname, t.name, k.class_a, k.class_b, k.tier,
      ${IS_SIGNED_CALL} as signed_out
    from ${shownAlerts(workspaceId)} join variants v on v.id = a.variant_id
      join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
      left join patients t on t.id = s.patient_id
      left join variant_classes k
        on (k.workspace_id, k.analysis_type, k.variant_id) = (a.workspace_id, w.analysis_type, a.variant_id)
    where a.alert_id = any (${numberArray(ids.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), "integer")})
    order by a.alert_id desc, a.created_at, s.id`.execute(db);
  const openCount = items.filter(({ isOpen }) => isOpen).length;
  return {
    alerts: [...Map.groupBy(rows, ({ alertId }) => alertId).values()].map(toAlert),
    openCount,
    acknowledgedCount: items.length - openCount,
    page,
    pageSize: PAGE_SIZE,
  };
}

function toAlert(rows: Row[]): Alert {
  const [{ alertId, made, before, after, variantId, contig, position, ref, alt, ...first }] = rows;
  const { gene, transcript, hgvsc, hgvsp } = first;
  return {
    ...{
      alertId,
      made,
      before,
      after,
      variantId,
      contig,
      position,
      ref,
      alt,
      gene,
      transcript,
      hgvsc,
      hgvsp,
    },
    kind: alertKind(before.entry?.value, after.entry?.value, true)!,
    contradictsLab: rows.some(({ contradictsLab }) => contradictsLab),
    samples: rows.map(toSample).sort((a, b) => b.status - a.status || a.sampleId - b.sampleId),
  };
}

function toSample(row: Row): AlertedSample {
  const { sampleId, sampleName, projectId, projectName, status, genotype, signedOut, classA, classB, tier } =
    row;
  const { patientId, userName, acknowledgedAt: made, note } = row;
  return {
    ...{ sampleId, sampleName, projectId, projectName, status, genotype, signedOut, classA, classB, tier },
    patient: patientId === null ? null : { patientId, name: patientName(row) },
    acknowledgement: made === null ? null : { userName, made, note },
  };
}
