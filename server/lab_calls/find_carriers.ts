import { sql } from "kysely";
import type { CarrierPage, CarrierSearch, LabCarrier } from "../../contract/api/browsers.ts";
import type { Actor } from "../accounts/actor.ts";
import { IS_SIGNED_CALL } from "../call_sets/signed_call.ts";
import { notFound } from "../errors.ts";
import { refreshFrequencies } from "../frequencies/count_samples.ts";
import type { Services } from "../services.ts";
import { indexCalls } from "./index_calls.ts";
import { labVariantRows } from "./lab_variant_rows.ts";
import { pageWindow } from "./page_window.ts";

/** Of the patient `t`. */
export const PATIENT_NAME = sql<string | null>`nullif(concat_ws(' ', t.surname, t.name), '')`;

/** Every sample with the call, whatever its QC, its filters and its workflow's targets. */
export async function findCarriers(
  services: Services,
  { workspaceId }: Actor,
  query: CarrierSearch,
): Promise<CarrierPage> {
  const { db } = services;
  const { variantId, analysisType } = query;
  await indexCalls(db, workspaceId);
  await refreshFrequencies(services, workspaceId);
  const [variant] = await labVariantRows(db, workspaceId, [query]);
  if (!variant) throw notFound("variant", variantId);

  const { page, limit } = pageWindow(variant.sampleCount, query);
  const { rows: carriers } = await sql<LabCarrier>`
    select found.*, coalesce(${PATIENT_NAME}, d.person_name) as patient_name
    from (
      select s.id as sample_id, s.name as sample_name, s.status, s.created_at as created, s.project_id,
        p.name as project_name, w.name as workflow_name, s.patient_id, c.genotype, c.vaf, c.depth, c.filter_codes,
        coalesce(nullif(c.part_of, 0), c.variant_id) as called_variant_id, ${IS_SIGNED_CALL} as reported
      from samples s join projects p on p.id = s.project_id join workflows w on w.id = p.workflow_id
        cross join lateral (
          select * from calls where call_set_id = s.call_set_id and variant_id = ${variantId}
          order by part_of limit 1
        ) c
      where s.workspace_id = ${workspaceId} and w.analysis_type = ${analysisType}
      order by s.id desc ${limit}
    ) found left join patients t on t.id = found.patient_id
      left join sample_details d on d.sample_id = found.sample_id
    order by found.sample_id desc`.execute(db);
  return { variant, carriers, total: variant.sampleCount, page };
}
