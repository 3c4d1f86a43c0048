import { installAdvice, missingTools } from "../../genomics/pipeline/tools.ts";
import { log } from "../log.ts";
import type { JobSettings } from "./job_settings.ts";
import { probeSlurm } from "./slurm/slurm_commands.ts";

/** Warns at a worker's start of what its analyses would fail on. With Slurm, their tools are the nodes' business. */
export async function adviseOnTools({ slurm }: JobSettings): Promise<void> {
  const missing = await missingTools(slurm && ["multiqc"]);
  if (missing.length > 0) log.warn(installAdvice(missing));
  if (slurm) await probeSlurm(slurm).then(log.info, (error) => log.warn(error.message));
}
