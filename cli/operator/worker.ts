import type { Command } from "commander";
import { stopSignal } from "./stop_signal.ts";

const HELP = `
It needs the server's settings, above all DATABASE_URL, and the same files and references.

Examples:
  DATABASE_URL=postgres://readout@db/readout READOUT_ANALYSES=2 readout worker
  DATABASE_URL=postgres://readout@db/readout READOUT_SLURM=1 readout worker`;

export function addWorkerCommand(program: Command, environment: Record<string, string>): void {
  program.command("worker")
    .description("Run analyses for the servers that share a PostgreSQL database, here or through Slurm.")
    .addHelpText("after", HELP)
    .action(() => work(environment));

  program.command("cluster-task <folder>", { hidden: true })
    .description("Run the analysis that a worker has prepared in a folder. Its Slurm jobs call this.")
    .action(async (folder: string) =>
      (await import("../../server/jobs/slurm/task_folder.ts")).runPreparedTask(folder)
    );
}

async function work(environment: Record<string, string>): Promise<void> {
  const { configureLog, log } = await import("../../server/log.ts");
  const { readSettings } = await import("../../server/settings.ts");
  const { startWorker } = await import("../../server/jobs/start_worker.ts");
  const { adviseOnTools } = await import("../../server/jobs/advise_on_tools.ts");
  const settings = readSettings(environment);
  configureLog(settings.operations.log);
  const { analyses, slurm } = settings.jobs;
  {
    await using _worker = await startWorker(settings);
    const stopped = stopSignal();
    console.log(
      `The worker is ready. Analyses at once: ${slurm ? `${slurm.jobs} in Slurm` : analyses}.`,
    );
    void adviseOnTools(settings.jobs);
    await stopped;
    log.info("Stopping. Jobs under way go back to the queue.");
  }
  Deno.exit(0);
}
