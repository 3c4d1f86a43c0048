import { z } from "zod";
import { RESOURCE_LIMITS } from "../../contract/workflows.ts";

/** All that Slurm's commands, and through them the compute nodes, get of the environment. No secret is among it. */
const PASSED_ON = [
  "PATH",
  "HOME",
  "LANG",
  "TMPDIR",
  "LD_LIBRARY_PATH",
  "JAVA_HOME",
  "DENO_DIR",
  "SLURM_CONF",
  "SLURM_CONF_SERVER",
] as const;

export const JobEnvironment = z.object({
  ...Object.fromEntries(PASSED_ON.map((name) => [name, z.string().optional()])) as Record<
    typeof PASSED_ON[number],
    z.ZodOptional<z.ZodString>
  >,
  READOUT_WORKER: z.enum(["0", "1"]).default("1"),
  READOUT_ANALYSES: z.coerce.number().int().min(1).max(64).default(1),
  READOUT_TIME_LIMIT: z.coerce.number().positive().max(RESOURCE_LIMITS.timeLimitMinutes).default(48 * 60),
  READOUT_SLURM: z.enum(["0", "1"]).default("0"),
  READOUT_SLURM_JOBS: z.coerce.number().int().min(1).max(200).default(16),
  READOUT_SLURM_OPTIONS: z.string()
    .regex(/^\s*(--\S+\s*)+$/, "expected options of sbatch, such as --partition=lab --account=genetics")
    .optional(),
});

export interface SlurmSettings {
  /** How many analyses one worker keeps in the cluster. */
  jobs: number;
  /** Further arguments of `sbatch`. */
  options: string[];
  environment: Record<string, string>;
}

export interface JobSettings {
  /** `readout serve` is a worker too. */
  serverWorks: boolean;
  /** How many analyses compute on this machine at once. */
  analyses: number;
  /** For a workflow that has none of its own. */
  timeLimitMinutes: number;
  /** Without it the pipeline runs on this machine. */
  slurm?: SlurmSettings;
}

export function jobSettings(values: z.infer<typeof JobEnvironment>): JobSettings {
  return {
    serverWorks: values.READOUT_WORKER === "1",
    analyses: values.READOUT_ANALYSES,
    timeLimitMinutes: values.READOUT_TIME_LIMIT,
    slurm: values.READOUT_SLURM === "0" ? undefined : {
      jobs: values.READOUT_SLURM_JOBS,
      options: values.READOUT_SLURM_OPTIONS?.trim().split(/\s+/) ?? [],
      environment: Object.fromEntries(
        PASSED_ON.flatMap((name) => values[name] ? [[name, values[name]]] : []),
      ),
    },
  };
}
