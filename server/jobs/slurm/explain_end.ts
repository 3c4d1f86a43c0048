import { blamesMachine, PassingFault, TaskFailure } from "../faults.ts";
import { overTime } from "../time_limit.ts";
import type { SlurmJob, Submission } from "./slurm_commands.ts";

/** What Slurm writes to a job's output. It is all that is left once the controller has forgotten the job. */
const LAST_WORDS: [RegExp, string][] = [
  [/oom.kill|exceeded (job )?memory limit/i, "OUT_OF_MEMORY"],
  [/DUE TO TIME LIMIT/, "TIMEOUT"],
  [/DUE TO NODE FAILURE/, "NODE_FAIL"],
  [/DUE TO PREEMPTION/, "PREEMPTED"],
  [/\*\*\* JOB \d+ .*CANCELLED AT/, "CANCELLED"],
];

/** Reasons for waiting that no wait will end. */
const HOPELESS = /^(Partition(Config|TimeLimit|NodeLimit)|BadConstraints|Invalid(Account|QOS))$|Max\w*PerJob/;

/** Why Slurm ended a job, or nothing if the job ended by itself. */
export function explainEnd(
  state: string | undefined,
  output: string,
  { memoryGb, timeLimitMinutes }: Pick<Submission, "memoryGb" | "timeLimitMinutes">,
): Error | undefined {
  const written = LAST_WORDS.find(([words]) => words.test(output))?.[1];
  const isVague = state === undefined || ["FAILED", "COMPLETED", "CANCELLED"].includes(state);
  switch (isVague ? written ?? state : state) {
    case "OUT_OF_MEMORY":
      return new TaskFailure(
        `Slurm stopped the analysis for using more than its ${memoryGb} GB of memory. ` +
          "Give the workflow more memory, then run it again.",
      );
    case "TIMEOUT":
    case "DEADLINE":
      return overTime(Math.ceil(timeLimitMinutes));
    case "CANCELLED":
      return new TaskFailure("The analysis was cancelled in Slurm, from outside Readout. Run it again.");
    case "NODE_FAIL":
    case "BOOT_FAIL":
      return new PassingFault("The cluster's node failed.");
    case "PREEMPTED":
    case "REVOKED":
      return new PassingFault("Slurm gave the node to another job.");
  }
}

/** For a job that left no outcome, though Slurm did not end it. */
export function explainSilence(job: SlurmJob | undefined, output: string): Error {
  if (!job) return new PassingFault("Slurm no longer knows the job, and it left no result.");
  const said = output.trim().split("\n").at(-1)!.slice(0, 300);
  if (blamesMachine(output)) return new PassingFault("The cluster's disk is full, or has a fault.");
  return new PassingFault(
    `Slurm's job ${job.id} ended as ${job.state} without a result${said && ` (${said})`}. ` +
      "The nodes must see Readout, its references and its scratch folder under the worker's paths.",
  );
}

export function explainHopelessWait({ state, reason }: SlurmJob): Error | undefined {
  if (state !== "PENDING" && state !== "FAILED" || !HOPELESS.test(reason)) return undefined;
  return new TaskFailure(
    `Slurm will never start the job (${reason}). Check the workflow's cores, memory and time limit against the cluster.`,
  );
}
