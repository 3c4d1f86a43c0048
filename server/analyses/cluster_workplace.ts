import { join } from "node:path";
import { STATUS } from "../../contract/statuses.ts";
import { CLUSTER_DEFAULTS } from "../../contract/workflows.ts";
import { PassingFault } from "../jobs/faults.ts";
import type { SlurmSettings } from "../jobs/job_settings.ts";
import { onceDatabaseAnswers } from "../jobs/outages.ts";
import { followJob } from "../jobs/slurm/follow_job.ts";
import { OUTPUT, prepareTask, SCRIPT } from "../jobs/slurm/task_folder.ts";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { type Attempt, reportStep } from "./attempt.ts";
import { openClusterRun, updateClusterRun } from "./cluster_runs.ts";
import type { Resources, Workplace } from "./workplace.ts";

/** The folder and Slurm's job outlast the attempt, and the next one goes on with them. `watchCluster` ends both. */
export async function clusterWorkplace(
  { db, store }: Services,
  slurm: SlurmSettings,
  attempt: Attempt,
  resources: Resources,
): Promise<Workplace> {
  const { name, madeFrom, slurmJobId } = await openClusterRun(db, attempt);
  const { statim } = await db.selectFrom("samples").select("statim").where("id", "=", attempt.sampleId)
    .executeTakeFirstOrThrow();
  const folder = await store.keptFolder(name);
  const submission = {
    name,
    folder,
    script: join(folder, SCRIPT),
    output: OUTPUT,
    cores: resources.cores ?? CLUSTER_DEFAULTS.cores,
    memoryGb: resources.memoryGb ?? CLUSTER_DEFAULTS.memoryGb,
    timeLimitMinutes: resources.timeLimitMinutes,
    urgent: statim,
  };

  async function startAfresh(fault: PassingFault): Promise<never> {
    await updateClusterRun(db, attempt, { analysisId: null });
    throw fault;
  }

  return {
    out: join(folder, "results"),
    threads: submission.cores,
    async file({ key, name }) {
      const path = join(folder, key);
      await store.copyTo(key, path);
      return { path, name };
    },
    async run(task, input, signal) {
      const genome = input.reference.manifest.sources.fasta?.digest ?? "";
      if ((madeFrom ?? genome) !== genome) {
        await startAfresh(new PassingFault("The reference got another genome during the analysis."));
      }
      let shown: string | undefined;
      const end = await followJob(slurm, submission, {
        jobId: slurmJobId,
        async onSubmit() {
          await updateClusterRun(db, attempt, { madeFrom: genome });
          await prepareTask(folder, { name: task, input });
        },
        onJobId(slurmJobId) {
          log.info("An analysis is with Slurm.", { analysisId: attempt.analysisId, slurmJobId });
          return onceDatabaseAnswers(signal, () => updateClusterRun(db, attempt, { slurmJobId }));
        },
        async onProgress(event, note) {
          const { status } = event as { status: number } | undefined ?? { status: STATUS.submitted };
          if (shown === `${status} ${note}`) return;
          shown = `${status} ${note}`;
          await onceDatabaseAnswers(signal, () => reportStep(db, attempt, status, note));
        },
      }, signal);
      if ("result" in end) return end.result as never;
      if (end.error instanceof PassingFault) await startAfresh(end.error);
      throw end.error;
    },
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}
