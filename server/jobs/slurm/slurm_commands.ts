import { PassingFault, TaskFailure } from "../faults.ts";
import type { SlurmSettings } from "../job_settings.ts";

/** Slurm's commands give up by themselves after about a minute. */
const TIMEOUT_MS = 120_000;
const UNREACHABLE =
  /unable to contact|timed out|connection (refused|reset)|zero bytes|try again|standby mode/i;
/** The user's limit on jobs is reached, which passes as they end. */
const CROWDED = /MaxSubmit/i;
const ENDED =
  /^(COMPLETED|FAILED|CANCELLED|TIMEOUT|OUT_OF_MEMORY|NODE_FAIL|BOOT_FAIL|PREEMPTED|DEADLINE|REVOKED)$/;

/** The controller did not answer, or takes nothing just now. Whether a command took effect is not known. */
export class SlurmAway extends PassingFault {}

export interface SlurmJob {
  id: string;
  state: string;
  reason: string;
  ended: boolean;
}

export interface Submission {
  name: string;
  folder: string;
  script: string;
  output: string;
  cores: number;
  memoryGb: number;
  timeLimitMinutes: number;
  urgent: boolean;
}

/** Returns the job's id. */
export async function submitJob(slurm: SlurmSettings, job: Submission, signal: AbortSignal): Promise<string> {
  const answer = await run(slurm, signal, "sbatch", [
    // Only an operator may raise a priority, so the others step back a little.
    `--nice=${job.urgent ? 0 : 1000}`,
    ...slurm.options,
    "--parsable",
    `--job-name=${job.name}`,
    // Should an sbatch that we took for lost arrive after all, the two jobs still never run at once.
    "--dependency=singleton",
    "--no-requeue",
    "--nodes=1",
    "--ntasks=1",
    `--cpus-per-task=${job.cores}`,
    `--mem=${job.memoryGb}G`,
    `--time=${Math.ceil(job.timeLimitMinutes)}`,
    `--chdir=${job.folder}`,
    `--output=${job.output}`,
    "--open-mode=append",
    job.script,
  ]);
  return answer.trim().split(";")[0];
}

/** Oldest first. The controller forgets a job some minutes after its end. */
export async function findJobs(
  slurm: SlurmSettings,
  name: string,
  signal?: AbortSignal,
): Promise<SlurmJob[]> {
  const args = ["--noheader", "--all", "--states=all", `--name=${name}`, "--sort=i", "--format=%i|%T|%r"];
  const lines = (await run(slurm, signal, "squeue", args)).split("\n").filter(Boolean);
  return lines.map((line) => {
    const [id, state, reason] = line.split("|");
    return { id, state, reason, ended: ENDED.test(state) };
  });
}

export async function cancelJobs(slurm: SlurmSettings, name: string, signal?: AbortSignal): Promise<void> {
  await run(slurm, signal, "scancel", [`--name=${name}`]);
}

/** Says what the cluster offers, or throws why it cannot be used. */
export async function probeSlurm(slurm: SlurmSettings): Promise<string> {
  const nodes = await run(slurm, undefined, "sinfo", ["--noheader", "--format=%P: %D %T"]);
  return `Slurm answers. ${nodes.trim().split("\n").join(", ")}.`;
}

async function run(
  { environment }: SlurmSettings,
  signal: AbortSignal | undefined,
  program: string,
  args: string[],
): Promise<string> {
  signal?.throwIfAborted();
  const overdue = new AbortController();
  const timer = setTimeout(() => overdue.abort(), TIMEOUT_MS);
  let output: Deno.CommandOutput;
  try {
    output = await new Deno.Command(program, {
      args,
      clearEnv: true,
      env: environment,
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
      signal: AbortSignal.any([overdue.signal, ...signal ? [signal] : []]),
    }).spawn().output();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new PassingFault(
      `Not installed on the worker: ${program}. It is in Debian's package slurm-client.`,
    );
  } finally {
    clearTimeout(timer);
  }
  signal?.throwIfAborted();
  if (output.success) return new TextDecoder().decode(output.stdout);
  const complaint = new TextDecoder().decode(output.stderr).trim().split("\n")
    .map((line) => line.replace(/^\w+: (error|fatal): /, "").replace(/\.$/, "")).join("; ");
  if (CROWDED.test(complaint)) throw new SlurmAway("Slurm takes no more jobs from Readout just now.");
  if (program !== "sbatch" || output.signal || UNREACHABLE.test(complaint)) {
    throw new SlurmAway(`Slurm's controller cannot be reached${complaint && `: ${complaint}`}.`);
  }
  throw new TaskFailure(
    `Slurm refused the job: ${complaint}. Check the workflow's cores, memory and time limit against the cluster.`,
  );
}
