import { type RawBuilder, sql } from "kysely";
import type { GeneFinding } from "../../contract/api/browsers.ts";
import type { GeneMode } from "../../contract/browsers.ts";
import { LIKELY_PATHOGENIC } from "../../contract/classes.ts";
import type { Actor } from "../accounts/actor.ts";
import { numberArray, textArray } from "../db/sql_lists.ts";
import { indexCalls } from "../lab_calls/index_calls.ts";
import { joinClass } from "../lab_calls/lab_variant_rows.ts";
import { hasTerm } from "../lab_calls/match_sql.ts";
import type { Services } from "../services.ts";
import { CLINVAR_PATHOGENIC, LAB_PATHOGENIC } from "../variants/class_sql.ts";
import { refreshContents } from "../workflows/current_content.ts";

/** A search by genes, as SQL on the sample `s` and its workflow `w`. */
export interface GeneSearch {
  condition: RawBuilder<boolean>;
  findings: RawBuilder<GeneFinding[]>;
}

/** The genes of the CNV call `n`. */
const CNV_GENES = sql`array(select upper(jsonb_array_elements_text(n.detail -> 'genes')))`;

export async function geneSearch(
  services: Services,
  actor: Actor,
  symbols: string[],
  mode: GeneMode,
): Promise<GeneSearch> {
  const [{ db }, { workspaceId }] = [services, actor];
  await refreshContents(services, actor);
  await indexCalls(db, workspaceId);
  const genes = textArray(symbols);
  const { rows: tested } = await sql<{ id: number; gene: string }>`
    select w.id, upper(gene) as gene
    from workflows w join workflow_contents c on c.workflow_id = w.id,
      jsonb_array_elements_text(c.content -> 'workflowGenes') gene
    where w.workspace_id = ${workspaceId} and upper(gene) = any (${genes})`.execute(db);

  const withCnv = (condition: RawBuilder<unknown>): RawBuilder<boolean> =>
    sql`exists (select from cnv_calls n where n.sample_id = s.id and ${CNV_GENES} && ${genes} and ${condition})`;
  const conditions: Record<GeneMode, RawBuilder<boolean>> = {
    tested: sql`w.id = any (${numberArray(tested.map(({ id }) => id), "integer")})`,
    variant: sql`(s.call_set_id in (
      select call_set_id from indexed_calls where workspace_id = ${workspaceId} and genes && ${genes}
    ) or ${withCnv(sql`true`)})`,
    pathogenic: sql`(${carriesPathogenic(workspaceId, symbols)} or ${
      withCnv(sql`exists (
        select from cnv_classes k
        where k.sample_id = s.id and k.cnv_id = n.cnv_id and k.value >= ${sql.lit(LIKELY_PATHOGENIC)})`)
    })`,
  };
  return {
    condition: conditions[mode],
    findings: sql`(
      select json_agg(json_build_object(
        'gene', gene,
        'tested', w.id || ' ' || gene = any (${textArray(tested.map(({ id, gene }) => `${id} ${gene}`))}),
        'variantCount', case when s.call_set_id is not null then (
          select coalesce(sum(gene_counts[array_position(genes, gene)]), 0)
          from indexed_calls where call_set_id = s.call_set_id
        ) end,
        'cnvCount', (select count(*) from cnv_calls n where n.sample_id = s.id and gene = any (${CNV_GENES}))
      ) order by place) from unnest(${genes}) with ordinality as asked (gene, place))`,
  };
}

/** ClinVar's rating is the sample's own, as its grid shows it. */
function carriesPathogenic(workspaceId: number, genes: string[]): RawBuilder<boolean> {
  return sql`(exists (
    select from calls c
    where call_set_id = s.call_set_id and ${CLINVAR_PATHOGENIC} and c.genes && ${textArray(genes)} offset 0
  ) or s.call_set_id in (
    select i.call_set_id from (
      select c.analysis_type, array_agg(c.variant_id) as ids from lab_variants c ${joinClass(workspaceId)}
      where c.workspace_id = ${workspaceId} and ${hasTerm(genes)} and ${LAB_PATHOGENIC} group by 1
    ) classed join indexed_calls i using (analysis_type)
    where i.workspace_id = ${workspaceId} and i.variant_ids && classed.ids
  ))`;
}
