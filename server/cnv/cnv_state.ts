import { sql } from "kysely";
import { CNV_STATUS, type CnvStatus, MIN_CNV_SAMPLES } from "../../contract/cnv_words.ts";
import { RUNNING_STEPS, STATUS } from "../../contract/statuses.ts";
import { ANALYSIS_TYPE } from "../../contract/workflows.ts";
import type { Db } from "../db/database.ts";
import type { Tables } from "../db/tables.ts";

const VCF_NAME = String.raw`vcf(\.b?gz)?$`;

export interface CnvFacts {
  /** Samples whose reads are uploaded, and that are not stopped. */
  uploaded: number;
  /** Those of them that have read counts. */
  counted: number;
  /** A digest of the analyses of those. An annotation update leaves it as it is. */
  inputs: string;
  isAnalysing: boolean;
  /** The inputs of each result that may still be replaced; absent for a sample without one. */
  resultInputs: (string | null)[];
  run: Pick<Tables["cnvRuns"], "state" | "inputs" | "problem"> | null;
}

export interface CnvState extends CnvFacts {
  status: CnvStatus;
  /** A run should start now. */
  isDue: boolean;
  problem: string | null;
}

/** Derived from the samples each time, so that no change to them can leave a project looking finished. */
export function cnvState(facts: CnvFacts): CnvState {
  const { uploaded, counted, inputs, isAnalysing, resultInputs } = facts;
  const run = facts.run?.inputs === inputs ? facts.run : null;
  const isStale = resultInputs.some((made) => made !== inputs);
  const state = (status: CnvStatus, isDue = false): CnvState => ({
    ...facts,
    status,
    isDue,
    problem: status === CNV_STATUS.failed ? run!.problem : null,
  });
  if (uploaded < MIN_CNV_SAMPLES) return state(CNV_STATUS.tooFewSamples);
  if (counted < MIN_CNV_SAMPLES || isAnalysing) return state(CNV_STATUS.waiting);
  if (!isStale) return state(CNV_STATUS.finished);
  if (run?.state === "failed") return state(CNV_STATUS.failed);
  return state(run?.state === "running" ? CNV_STATUS.running : CNV_STATUS.waiting, true);
}

/** Leaves out the projects whose workflow has no CNV analysis. */
export async function readCnvStates(db: Db, projectIds: number[]): Promise<Map<number, CnvState>> {
  const { rows } = await sql<CnvFacts & { projectId: number }>`
    select p.id as project_id, f.*,
      (select jsonb_build_object('state', state, 'inputs', inputs, 'problem', problem)
        from cnv_runs where project_id = p.id) as run
    from projects p join workflows w on w.id = p.workflow_id, lateral (
      select count(*)::integer as uploaded, count(*) filter (where has_counts)::integer as counted,
        md5(coalesce(string_agg(id || ':' || analysis_id, ',' order by id) filter (where has_counts), '')) as inputs,
        coalesce(bool_or(status in (${sql.join([...RUNNING_STEPS.keys()])})), false) as is_analysing,
        coalesce(jsonb_agg(distinct made) filter (where has_counts and status <> ${STATUS.signedOut}), '[]') as result_inputs
      from (
        select s.id, s.status, (select analysis_id from call_sets where id = s.call_set_id),
          (select inputs from cnv_results where sample_id = s.id) as made,
          exists (select from files where sample_id = s.id and kind = 'target_counts') as has_counts
        from samples s
        where s.project_id = p.id and s.status not in (${STATUS.missingData}, ${STATUS.new}, ${STATUS.wrong})
          and not exists (select from files where sample_id = s.id and kind = 'input' and name ~* ${VCF_NAME})
      ) as samples
    ) as f
    where p.id = any (string_to_array(${projectIds.join()}, ',')::integer[])
      and w.assay <> 'genome' and w.targets_key is not null and w.analysis_type <> ${ANALYSIS_TYPE.microbiome}`
    .execute(db);
  return new Map(rows.map(({ projectId, ...facts }) => [projectId, cnvState(facts)]));
}

export async function readCnvState(db: Db, projectId: number): Promise<CnvState | undefined> {
  return (await readCnvStates(db, [projectId])).get(projectId);
}
