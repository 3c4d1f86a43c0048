import { mailResetLink } from "../accounts/password_links.ts";
import { abandonAnalysis } from "../analyses/end_analysis.ts";
import { runAnalysis } from "../analyses/run_analysis.ts";
import { abandonCnv, runCnvJob } from "../cnv/run_cnv_job.ts";
import { runDemoJob } from "../demo/run_demo_job.ts";
import { abandonFamily, runFamilyJob } from "../families/run_family_job.ts";
import { purge } from "../files/purge.ts";
import { abandonGenebe, runGenebeJob } from "../genebe/run_genebe_job.ts";
import { abandonIdentity, runIdentityJob } from "../identity/run_identity_job.ts";
import { abandonMail, deliverMail } from "../mail/deliver_mail.ts";
import { prepareMultiqc, queueMultiqc } from "../quality/prepare_multiqc.ts";
import { checkInput } from "../samples/check_input.ts";
import type { Services } from "../services.ts";
import { abandonUpdate } from "../updates/abandon_update.ts";
import { runUpdateJob } from "../updates/run_update_job.ts";
import type { JobHandlers } from "./job_kinds.ts";
import { Slots } from "./slots.ts";

export function jobHandlers(services: Services): JobHandlers {
  const { db, settings } = services;
  const slots = new Slots(settings.jobs.analyses);
  return {
    analysis: {
      async run({ analysisId }, signal) {
        await runAnalysis(services, slots, analysisId, signal);
        if (settings.prepareMultiqc) await queueMultiqc(services, analysisId);
      },
      giveUp: ({ analysisId }, reason) => abandonAnalysis(services, analysisId, reason),
    },
    cnv: {
      run: (job, signal) => runCnvJob(services, job, signal),
      giveUp: (job, reason) => abandonCnv(db, job, reason),
    },
    family: {
      run: (job, signal) => runFamilyJob(services, job, signal),
      giveUp: (job, reason) => abandonFamily(db, job, reason),
    },
    update: {
      run: (job, signal) => runUpdateJob(services, job, signal),
      giveUp: (job) => abandonUpdate(db, job),
    },
    identity: {
      run: (job, signal) => runIdentityJob(services, job, signal),
      giveUp: (job, reason) => abandonIdentity(db, job, reason),
    },
    genebe: {
      run: (job, signal) => runGenebeJob(services, job, signal),
      giveUp: (job, reason) => abandonGenebe(db, job, reason),
    },
    mail: {
      run: ({ mailId }) => deliverMail(services, mailId),
      giveUp: ({ mailId }, reason) => abandonMail(db, mailId, reason),
    },
    // The analysis checks its files again, and opening a MultiQC report makes it.
    check_input: { run: ({ fileId }, signal) => checkInput(services, fileId, signal) },
    multiqc: { run: ({ projectId }, signal) => prepareMultiqc(services, projectId, signal) },
    demo: { run: (job, signal) => runDemoJob(services, job, signal) },
    password_reset: { run: ({ userId }) => mailResetLink(services, {}, userId) },
    purge: { run: (job) => purge(services, job) },
  };
}
