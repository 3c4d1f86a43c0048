import { abandonAnalysis } from "../analyses/end_analysis.ts";
import { runAnalysis } from "../analyses/run_analysis.ts";
import { checkInput } from "../samples/check_input.ts";
import type { Services } from "../services.ts";
import type { JobHandlers } from "./job_queue.ts";

export function jobHandlers(services: Services): JobHandlers {
  return {
    analysis: ({ analysisId }, signal) => runAnalysis(services, analysisId, signal),
    analysis_abandoned: ({ analysisId }) => abandonAnalysis(services, analysisId),
    check_input: ({ fileId }, signal) => checkInput(services, fileId, signal),
  };
}
