import { mailResetLink } from "../accounts/password_links.ts";
import { abandonAnalysis } from "../analyses/end_analysis.ts";
import { runAnalysis } from "../analyses/run_analysis.ts";
import { runCnvJob } from "../cnv/run_cnv_job.ts";
import { runFamilyJob } from "../families/run_family_job.ts";
import { runUpdateJob } from "../updates/run_update_job.ts";
import { runIdentityJob } from "../identity/run_identity_job.ts";
import { purge } from "../files/purge.ts";
import { deliverMail } from "../mail/deliver_mail.ts";
import { prepareMultiqc, queueMultiqc } from "../quality/prepare_multiqc.ts";
import { runGenebeJob } from "../genebe/run_genebe_job.ts";
import { checkInput } from "../samples/check_input.ts";
import type { Services } from "../services.ts";
import type { JobHandlers } from "./job_queue.ts";

export function jobHandlers(services: Services): JobHandlers {
  return {
    async analysis({ analysisId }, signal) {
      await runAnalysis(services, analysisId, signal);
      if (services.settings.prepareMultiqc) await queueMultiqc(services, analysisId);
    },
    multiqc: ({ projectId }, signal) => prepareMultiqc(services, projectId, signal),
    analysis_abandoned: ({ analysisId }) => abandonAnalysis(services, analysisId),
    mail: ({ mailId }) => deliverMail(services, mailId),
    password_reset: ({ userId }) => mailResetLink(services, {}, userId),
    purge: (job) => purge(services, job),
    cnv: (job, signal) => runCnvJob(services, job, signal),
    family: (job, signal) => runFamilyJob(services, job, signal),
    update: (job, signal) => runUpdateJob(services, job, signal),
    identity: (job, signal) => runIdentityJob(services, job, signal),
    genebe: (job, signal) => runGenebeJob(services, job, signal),
    check_input: ({ fileId }, signal) => checkInput(services, fileId, signal),
  };
}
