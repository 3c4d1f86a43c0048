import type { Queue } from "pg-boss";
import type { CnvJob } from "../cnv/run_cnv_job.ts";
import type { DemoJob } from "../demo/run_demo_job.ts";
import type { FamilyJob } from "../families/run_family_job.ts";
import type { GenebeJob } from "../genebe/run_genebe_job.ts";
import type { IdentityJob } from "../identity/run_identity_job.ts";
import { MAIL_ATTEMPTS } from "../mail/deliver_mail.ts";
import type { UpdateJob } from "../updates/run_update_job.ts";

/** The queues, with what a job in each carries. */
export interface Jobs {
  analysis: { analysisId: number; workspaceId: number };
  check_input: { fileId: number };
  cnv: CnvJob;
  demo: DemoJob;
  family: FamilyJob;
  update: UpdateJob;
  identity: IdentityJob;
  genebe: GenebeJob;
  mail: { mailId: number };
  multiqc: { projectId: number };
  /** Without a user when the address has no account. */
  password_reset: { userId: number | null };
  /** Frees the stored files and the calls whose rows have been deleted. */
  purge: { keys: string[]; callSetIds: number[] };
}

export type JobName = keyof Jobs;

/** A server answers requests, a worker computes. `readout serve` is both unless told otherwise. */
export type ProcessRole = "server" | "worker";

export interface JobHandler<Job> {
  run(job: Job, signal: AbortSignal): Promise<void>;
  /** Shows users why the job was given up. Left out where nobody waits for it. */
  giveUp?(job: Job, reason: string): Promise<void>;
}

export type JobHandlers = { [Name in JobName]: JobHandler<Jobs[Name]> };

interface JobKind<Job> {
  /** Mail stays with the servers, which know their address, and is sent while no worker runs. */
  runsOn: ProcessRole;
  /** Jobs with the same subject never run at once. */
  subject?(job: Job): number;
  /** Workspaces take turns. */
  workspace?(job: Job): number;
  /** It keeps a time limit of its own. */
  timesItself?: boolean;
  retries?: Pick<Queue, "retryLimit" | "retryDelay">;
}

export const JOB_KINDS: { [Name in JobName]: JobKind<Jobs[Name]> } = {
  analysis: { runsOn: "worker", workspace: ({ workspaceId }) => workspaceId, timesItself: true },
  check_input: { runsOn: "worker" },
  cnv: { runsOn: "worker", subject: ({ projectId }) => projectId },
  demo: { runsOn: "worker", subject: ({ workspaceId }) => workspaceId },
  family: { runsOn: "worker", subject: ({ familyId }) => familyId },
  update: { runsOn: "worker", subject: ({ sampleId }) => sampleId },
  identity: { runsOn: "worker", subject: ({ sampleId }) => sampleId },
  genebe: { runsOn: "worker", subject: ({ sampleId }) => sampleId },
  mail: { runsOn: "server", retries: { retryLimit: MAIL_ATTEMPTS, retryDelay: 2 } },
  multiqc: { runsOn: "worker", subject: ({ projectId }) => projectId },
  password_reset: { runsOn: "server" },
  purge: { runsOn: "worker" },
};

export const JOB_NAMES = Object.keys(JOB_KINDS) as JobName[];

/** Where a job of any kind goes once it has used up its attempts or its time. */
export const GIVEN_UP = "given_up";

/** A job that has not been heard of for this long is handed out again. */
export const HEARTBEAT_SECONDS = 20;

const DAY = 24 * 3600;

const DURABLE = {
  notify: true,
  heartbeatSeconds: HEARTBEAT_SECONDS,
  // The pauses double, and add up to between 6 and 13 minutes.
  retryLimit: 7,
  retryDelay: 3,
  retryBackoff: true,
  // The most that the queue allows. Jobs end themselves sooner.
  expireInSeconds: 14 * DAY,
  // Otherwise a job that waits for two weeks is dropped without a word.
  retentionSeconds: 3650 * DAY,
};

/** In the order to create them. */
export const QUEUES: Queue[] = [
  { name: GIVEN_UP, ...DURABLE, retryLimit: 1000, retryDelayMax: 300 },
  ...JOB_NAMES.map((name) => ({
    name,
    ...DURABLE,
    ...JOB_KINDS[name].retries,
    policy: JOB_KINDS[name].subject ? "singleton" : "standard",
    deadLetter: GIVEN_UP,
  })),
];
