import { watchCluster } from "../analyses/cluster_runs.ts";
import { keepStoreTidy } from "../files/keep_store_tidy.ts";
import type { Services } from "../services.ts";
import { watchReferences } from "../updates/watch_references.ts";
import { jobHandlers } from "./job_handlers.ts";
import type { ProcessRole } from "./job_kinds.ts";
import { takeJobs } from "./take_jobs.ts";

/** All that a process does in the background, until it is disposed of. Any number of processes may do it at once. */
export async function startWork(services: Services, roles: ProcessRole[]): Promise<AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  stack.use(await keepStoreTidy(services));
  if (roles.includes("worker")) {
    stack.use(watchReferences(services));
    const { slurm } = services.settings.jobs;
    if (slurm) stack.use(watchCluster(services, slurm));
  }
  stack.use(await takeJobs(services, jobHandlers(services), roles));
  return stack.move();
}
