import { type RawBuilder, sql } from "kysely";
import type { ExamPage, ExamSearch, FoundExam } from "../../contract/api/browsers.ts";
import { typedSymbols } from "../../contract/filter.ts";
import { needsRole, ROLE } from "../../contract/roles.ts";
import type { Actor } from "../accounts/actor.ts";
import { allOf, numberArray } from "../db/sql_lists.ts";
import { Refused } from "../errors.ts";
import { PATIENT_NAME } from "../lab_calls/find_carriers.ts";
import { pageWindow } from "../lab_calls/page_window.ts";
import { searchWords } from "../patients/search_keys.ts";
import type { Services } from "../services.ts";
import { diagnosisList, hasDiagnosis, hasWords } from "./diagnosis_sql.ts";
import { geneSearch } from "./gene_search.ts";

const JOINS = sql`join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
  left join sample_details d on d.sample_id = s.id left join patients t on t.id = s.patient_id`;

const SORT_KEYS = {
  sample: sql`lower(s.name)`,
  patient: sql`coalesce(t.surname_key || ' ' || coalesce(t.name_key, ''), t.name_key, lower(d.person_name))`,
  project: sql`lower(p.name)`,
  workflow: sql`lower(w.name)`,
  status: sql`s.status`,
  created: sql`s.created_at`,
};

/** Searches all the workspace's samples. A guest sees, and can search by, only what the sample list shows. */
export async function findExams(services: Services, actor: Actor, query: ExamSearch): Promise<ExamPage> {
  const { db, settings } = services;
  const { name, patient, workflowId, status, from, to, diagnosis, gene, sortBy, sortOrder } = query;
  const isViewer = actor.roleLevel >= ROLE.viewer;
  if (!isViewer && (patient || diagnosis || gene || sortBy === "patient")) {
    throw new Refused(
      "forbidden",
      `You cannot search by patient, diagnosis or gene. ${needsRole(ROLE.viewer)}`,
    );
  }
  if (from && to && from > to) {
    throw new Refused("invalid", `The first day, ${from}, is after the last, ${to}.`);
  }

  const symbols = typedSymbols(gene ?? "");
  const genes = symbols.length > 0
    ? await geneSearch(services, actor, symbols, query.geneMode ?? "variant")
    : undefined;
  const day = sql`(s.created_at at time zone ${settings.locale.timeZone})::date`;
  const names = sql`concat_ws(' ', s.name, p.name, ${isViewer ? sql`d.internal_sample_id` : sql`null`})`;
  const conditions = [
    sql`s.workspace_id = ${actor.workspaceId}`,
    name && hasWords(names, name),
    patient && isOfPatient(patient),
    workflowId !== undefined && sql`w.id = ${workflowId}`,
    status?.length && sql`s.status = any (${numberArray(status, "integer")})`,
    from && sql`${day} >= ${from}::text::date`,
    to && sql`${day} <= ${to}::text::date`,
    diagnosis && hasDiagnosis(diagnosis),
    genes?.condition,
  ].filter((condition) => typeof condition === "object" && condition !== null);

  const direction = (sortOrder ? sortOrder === "descending" : !sortBy) ? sql`desc` : sql`asc`;
  const { rows: [{ ids }] } = await db.transaction().execute(async (trx) => {
    // The planner overrates these look-ups for each sample, and would spend seconds compiling them.
    await sql`set local jit = off`.execute(trx);
    return await sql<{ ids: number[] }>`
    select coalesce(array_agg(s.id order by ${SORT_KEYS[sortBy ?? "created"]} ${direction} nulls last,
      s.id ${direction}), '{}') as ids
    from samples s ${JOINS} where ${allOf(conditions)}`.execute(trx);
  });

  const { page, limit } = pageWindow(ids.length, query);
  const personal = isViewer
    ? sql`s.patient_id, coalesce(${PATIENT_NAME}, d.person_name) as patient_name,
        ${diagnosisList(diagnosis)} as diagnoses`
    : sql`null as patient_id, null as patient_name, '{}'::text[] as diagnoses`;
  const { rows: samples } = await sql<FoundExam>`
    select s.id as sample_id, s.name as sample_name, s.status, s.created_at as created, s.project_id,
      p.name as project_name, w.id as workflow_id, w.name as workflow_name, w.analysis_type, ${personal},
      ${genes?.findings ?? sql`'[]'::json`} as gene_findings
    from (select * from unnest(${
    numberArray(ids, "integer")
  }) with ordinality as found (id, n) order by n ${limit}) shown
      join samples s on s.id = shown.id ${JOINS}
    order by shown.n`.execute(db);
  return { samples, total: ids.length, page };
}

/** The linked patient, or the person whom the sample's own details name. */
function isOfPatient(text: string): RawBuilder<boolean> {
  const words = searchWords(text);
  const person = sql`concat_ws(' ', d.person_name, replace(d.personal_id, '/', ''), d.birth_date)`;
  return sql`(${allOf(words.map((word) => sql`strpos(t.search_text, ${word}) > 0`))}
    or ${hasWords(person, words.join(" "))} or ${hasWords(sql`d.person_name`, text)})`;
}
